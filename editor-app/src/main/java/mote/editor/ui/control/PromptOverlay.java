package mote.editor.ui.control;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * Shows modal prompts over the window. Until one is answered, nothing behind it can be clicked and no shortcut works.
 */
public final class PromptOverlay extends StackPane {

    /** A button. Any answer closes the prompt, and then acts. */
    public record Answer(String label, Runnable action) {
        public static final Answer CANCEL = new Answer("Cancel", () -> {});
        public static final Answer CLOSE = new Answer("Close", () -> {});
    }

    public PromptOverlay() {
        getStyleClass().add("prompts");
        visibleProperty().bind(Bindings.isNotEmpty(getChildren()));
    }

    public void showMessage(String title, String message) {
        ask(title, message, Answer.CLOSE);
    }

    public void ask(String title, String message, Answer... answers) {
        Label text = Widgets.label(message, "message");
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        ask(title, text, answers);
    }

    /**
     * Shows a prompt, and returns its buttons in the answers' order. Enter chooses the first answer, as long as it has
     * the accent style, and Esc the last.
     */
    public List<Button> ask(String title, Node content, Answer... answers) {
        VBox card = Widgets.styled(new VBox(), "floating", "prompt");
        card.setMaxHeight(USE_PREF_SIZE);
        StackPane backdrop = Widgets.styled(new StackPane(card), "backdrop");
        Node focused = getScene().getFocusOwner();
        List<Button> buttons = new ArrayList<>();
        for (Answer answer : answers) {
            Button button = new Button(answer.label());
            button.setOnAction(_ -> {
                getChildren().remove(backdrop);
                if (focused != null) {
                    focused.requestFocus();
                }
                answer.action().run();
            });
            buttons.add(button);
        }
        buttons.getFirst().getStyleClass().add(Styles.ACCENT);
        HBox row = Widgets.styled(new HBox(), "answers");
        row.getChildren().addAll(buttons.reversed());
        card.getChildren().addAll(Widgets.label(title, "heading"), content, row);
        // A list would keep Esc to itself.
        backdrop.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && key.getTarget() instanceof ListView<?>) {
                key.consume();
                buttons.getLast().fire();
            }
        });
        backdrop.setOnKeyPressed(key -> {
            switch (key.getCode()) {
                case ENTER ->
                    buttons.stream()
                            .filter(button -> button.getStyleClass().contains(Styles.ACCENT))
                            .forEach(Button::fire);
                case ESCAPE -> buttons.getLast().fire();
                case TAB -> {
                    return;
                }
                default -> {}
            }
            key.consume();
        });
        // Tab would otherwise walk out into the window behind.
        backdrop.focusWithinProperty()
                .subscribe((_, within) -> Platform.runLater(() -> {
                    if (!within
                            && !getChildren().isEmpty()
                            && getChildren().getLast().equals(backdrop)
                            && getScene().getWindow().isFocused()) {
                        buttons.getLast().requestFocus();
                    }
                }));
        getChildren().add(backdrop);
        (content.isFocusTraversable() ? content : card).requestFocus();
        return buttons;
    }

    /** Shows a prompt at the bottom of the window without dimming it, so that the viewport stays visible. */
    public void askAtBottom(String title, Node content, Answer... answers) {
        ask(title, content, answers);
        getChildren().getLast().getStyleClass().add("aside");
    }

    /** Asks for one line of text. */
    public void askText(String title, String initial, String verb, Consumer<String> then) {
        TextField field = new TextField(initial);
        ask(title, field, new Answer(verb, () -> then.accept(field.getText().strip())), Answer.CANCEL);
        field.selectAll();
    }
}
