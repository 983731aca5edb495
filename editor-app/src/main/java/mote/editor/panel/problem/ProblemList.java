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

    private List<ProblemRow> problems = List.of();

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
        problems = List.copyOf(all);
        List<ProblemRow> lines = all.stream()
                .flatMap(problem -> Stream.concat(
                        Stream.of(problem), isOpen(problem) ? problem.details().stream() : Stream.empty()))
                .toList();
        if (!lines.equals(getItems())) {
            getItems().setAll(lines);
        }
    }

    private void choose(ProblemRow problem) {
        if (problem.details().isEmpty()) {
            Optional.ofNullable(problem.address()).ifPresent(goTo);
            return;
        }
        int below = getItems().indexOf(problem) + 1;
        if (open.remove(problem.message())) {
            getItems().remove(below, below + problem.details().size());
        } else {
            open.add(problem.message());
            getItems().addAll(below, problem.details());
        }
        refresh();
    }

    private boolean isOpen(ProblemRow problem) {
        return open.contains(problem.message());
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
        protected void updateItem(@Nullable ProblemRow problem, boolean empty) {
            super.updateItem(problem, empty);
            setGraphic(problem == null ? null : icons);
            setText(
                    problem == null
                            ? ""
                            : (problem.location().isEmpty() ? "" : problem.location() + ": ") + problem.message());
            Widgets.setPseudoClass(
                    this,
                    "detail",
                    problem != null
                            && problems.stream()
                                    .anyMatch(summary -> summary.details().contains(problem)));
            if (problem != null) {
                icon.setIconCode(problem.isError() ? Material2AL.ERROR : Material2MZ.WARNING);
                arrow.setIconCode(isOpen(problem) ? Material2AL.EXPAND_MORE : Material2AL.CHEVRON_RIGHT);
                Widgets.show(arrow, !problem.details().isEmpty());
                Widgets.setPseudoClass(this, "error", problem.isError());
            }
        }
    }
}
