package mote.editor.panel.history;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import mote.editor.model.document.Document;
import mote.editor.model.document.UndoHistory;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.Widgets;
import org.jspecify.annotations.Nullable;

/** Lists the undo steps by name. A click undoes or redoes to just after that step. */
public final class HistoryPanel extends BorderPane {
    private final ListView<String> list = new ListView<>();
    private boolean updating;

    public HistoryPanel(Document document) {
        getStyleClass().add("history");
        list.setFixedCellSize(22);
        list.setCellFactory(_ -> new StepCell(document));
        list.getSelectionModel().selectedIndexProperty().subscribe((_, step) -> {
            if (!updating && step.intValue() >= 0) {
                Platform.runLater(() -> document.goTo(step.intValue()));
            }
        });
        document.history().subscribe(this::show);
        setCenter(list);
    }

    public static void addCommands(Document document, CommandRegistry commands) {
        ObservableValue<UndoHistory> history = document.history();
        commands.add(
                "Edit",
                new Command("Undo", document::undo)
                        .keys("Shortcut+Z")
                        .repeating()
                        .enabledWhen(history.map(UndoHistory::canUndo))
                        .titled(history.map(now -> now.canUndo() ? "Undo " + lowered(now.current()) : "Undo")),
                new Command("Redo", document::redo)
                        .keys("Shortcut+Shift+Z", "Shortcut+Y")
                        .repeating()
                        .enabledWhen(history.map(UndoHistory::canRedo))
                        .titled(history.map(now ->
                                now.canRedo() ? "Redo " + lowered(now.steps().get(now.position() + 1)) : "Redo")));
    }

    private static String lowered(UndoHistory.Step step) {
        return Character.toLowerCase(step.name().charAt(0)) + step.name().substring(1);
    }

    private void show(UndoHistory history) {
        updating = true;
        List<String> names =
                history.steps().stream().map(UndoHistory.Step::name).toList();
        if (!names.equals(list.getItems())) {
            list.getItems().setAll(names);
            list.scrollTo(history.position());
        }
        list.getSelectionModel().select(history.position());
        updating = false;
    }

    private static final class StepCell extends ListCell<String> {
        private final Document document;

        StepCell(Document document) {
            this.document = document;
            setPrefWidth(0);
            document.history().subscribe(_ -> dimIfUndone());
        }

        @Override
        protected void updateItem(@Nullable String name, boolean empty) {
            super.updateItem(name, empty);
            setText(name);
            dimIfUndone();
        }

        private void dimIfUndone() {
            Widgets.setPseudoClass(
                    this, "undone", getIndex() > document.history().getValue().position());
        }
    }
}
