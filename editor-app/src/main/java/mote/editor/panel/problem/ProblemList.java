package mote.editor.panel.problem;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import mote.base.json.JsonPath;
import mote.editor.ui.control.Widgets;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** A list of problems, each wrapped over as many lines as it needs. A summary of several expands to show them. */
public final class ProblemList extends ListView<ProblemRow> {
    private final Consumer<JsonPath> goTo;

    /** The expanded summaries, by message, so that they stay expanded while the project is edited. */
    private final Set<String> open = new HashSet<>();

    private List<ProblemRow> findings = List.of();

    /** The action receives the path of a problem that is clicked. */
    public ProblemList(Consumer<JsonPath> goTo) {
        this.goTo = goTo;
        getStyleClass().add("problem-list");
        setCellFactory(_ -> new ProblemCell());
        setOnKeyPressed(key -> {
            ProblemRow selected = getSelectionModel().getSelectedItem();
            if (selected != null
                    && (key.getCode() == KeyCode.ENTER
                            || (!selected.details().isEmpty()
                                    && key.getCode() == (isOpen(selected) ? KeyCode.LEFT : KeyCode.RIGHT)))) {
                choose(selected);
                key.consume();
            }
        });
    }

    public void show(List<ProblemRow> all) {
        findings = List.copyOf(all);
        List<ProblemRow> lines = all.stream()
                .flatMap(finding -> Stream.concat(
                        Stream.of(finding), isOpen(finding) ? finding.details().stream() : Stream.empty()))
                .toList();
        if (!lines.equals(getItems())) {
            getItems().setAll(lines);
        }
    }

    private void choose(ProblemRow finding) {
        if (finding.details().isEmpty()) {
            Optional.ofNullable(finding.address()).ifPresent(goTo);
            return;
        }
        int below = getItems().indexOf(finding) + 1;
        if (open.remove(finding.message())) {
            getItems().remove(below, below + finding.details().size());
        } else {
            open.add(finding.message());
            getItems().addAll(below, finding.details());
        }
        refresh();
    }

    private boolean isOpen(ProblemRow finding) {
        return open.contains(finding.message());
    }

    private final class ProblemCell extends ListCell<ProblemRow> {
        private final FontIcon icon = new FontIcon();
        private final FontIcon arrow = Widgets.styled(new FontIcon(), "arrow");
        private final HBox icons = new HBox(icon, arrow);

        ProblemCell() {
            setWrapText(true);
            setPrefWidth(0);
            icons.setAlignment(Pos.CENTER_LEFT);
            setOnMouseClicked(_ -> Optional.ofNullable(getItem()).ifPresent(ProblemList.this::choose));
        }

        @Override
        protected void updateItem(@Nullable ProblemRow finding, boolean empty) {
            super.updateItem(finding, empty);
            setGraphic(finding == null ? null : icons);
            setText(
                    finding == null
                            ? ""
                            : (finding.place().isEmpty() ? "" : finding.place() + ": ") + finding.message());
            Widgets.mark(
                    this,
                    "detail",
                    finding != null
                            && findings.stream().anyMatch(sum -> sum.details().contains(finding)));
            if (finding != null) {
                icon.setIconCode(finding.isError() ? Material2AL.ERROR : Material2MZ.WARNING);
                arrow.setIconCode(isOpen(finding) ? Material2AL.EXPAND_MORE : Material2AL.CHEVRON_RIGHT);
                Widgets.show(arrow, !finding.details().isEmpty());
                Widgets.mark(this, "error", finding.isError());
            }
        }
    }
}
