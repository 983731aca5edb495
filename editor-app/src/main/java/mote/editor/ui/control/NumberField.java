package mote.editor.ui.control;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * A number that is dragged sideways, or clicked and typed. Until then it is only a label, which keeps a sheet of
 * hundreds quick to build. Shift drags finely and Ctrl coarsely; Esc cancels.
 */
public final class NumberField extends StackPane {
    private final NumberFieldSpec spec;
    private final Supplier<ValueEditSession<Double>> changes;
    private final Label valueLabel = Widgets.label("", "value-label");
    private final Label unit;
    private double value;
    private boolean mixed;
    private @Nullable TextField input;
    private @Nullable NumberDrag scrub;
    private @Nullable ValueEditSession<Double> dragging;

    public NumberField(NumberFieldSpec spec, Supplier<ValueEditSession<Double>> changes) {
        this.spec = spec;
        this.changes = changes;
        unit = Widgets.label(spec.unit(), "unit");
        getStyleClass().addAll("well", "number-field");
        setAccessibleRole(AccessibleRole.SPINNER);
        setFocusTraversable(true);
        setMinWidth(0);
        setAlignment(Pos.CENTER_LEFT);
        getChildren().add(valueLabel);
        if (!spec.unit().isEmpty()) {
            getChildren().add(unit);
            setAlignment(unit, Pos.CENTER_RIGHT);
        }
        scrubBy(this);
        setOnMouseClicked(click -> {
            if (click.isStillSincePress() && click.getButton() == MouseButton.PRIMARY) {
                startTyping();
            }
        });
        focusVisibleProperty().subscribe((_, tabbedTo) -> {
            if (tabbedTo) {
                startTyping();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        WheelSteps wheel = new WheelSteps();
        addEventHandler(ScrollEvent.ANY, scroll -> {
            int steps = wheel.of(scroll);
            if (input != null) {
                if (steps != 0) {
                    nudge(steps);
                }
                scroll.consume();
            }
        });
    }

    public void show(double shown) {
        show(shown, false);
    }

    /**
     * Shows a number.
     *
     * @param differs whether it is the first of several selected numbers that differ
     */
    public void show(double shown, boolean differs) {
        value = shown;
        mixed = differs;
        valueLabel.setText(mixed ? "—" : NumberExpressionParser.print(value, 4));
        setAccessibleText(mixed ? "mixed" : valueLabel.getText());
        Widgets.setPseudoClass(this, "mixed", mixed);
    }

    /** Lets another node, such as the number's label, be dragged as the field is. */
    public void scrubBy(Node handle) {
        handle.setCursor(Cursor.H_RESIZE);
        handle.addEventHandler(MouseEvent.MOUSE_PRESSED, press -> {
            if (press.isPrimaryButtonDown()) {
                requestFocus();
                scrub = new NumberDrag(spec, value, press.getScreenX());
            }
        });
        handle.addEventHandler(MouseEvent.MOUSE_DRAGGED, drag -> {
            if (scrub != null) {
                double speed = drag.isShiftDown() ? 0.1 : drag.isShortcutDown() ? 10 : 1;
                scrub.to(drag.getScreenX(), speed).ifPresent(this::drag);
            }
        });
        handle.addEventHandler(MouseEvent.MOUSE_RELEASED, _ -> endDrag(ValueEditSession::commit));
    }

    private void drag(UnaryOperator<Double> fromStart) {
        if (dragging == null) {
            dragging = changes.get();
        }
        dragging.update(fromStart);
    }

    private void endDrag(Consumer<ValueEditSession<Double>> ending) {
        ValueEditSession<Double> change = dragging;
        scrub = null;
        dragging = null;
        if (change != null) {
            ending.accept(change);
        }
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE && scrub != null) {
            endDrag(ValueEditSession::cancel);
        } else if (input != null && (key.getCode() == KeyCode.ESCAPE || (key.getCode() == KeyCode.ENTER && accept()))) {
            // Not consumed, so that the same key also answers a prompt that the field is in.
            stopTyping();
            return;
        } else if (input == null && (key.getCode() == KeyCode.ENTER || startsANumber(key))) {
            startTyping();
        } else if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
            nudge(key.getCode() == KeyCode.UP ? 1 : -1);
        } else if (key.getCode() != KeyCode.ENTER) {
            return;
        }
        key.consume();
    }

    private static boolean startsANumber(KeyEvent key) {
        return !key.isShortcutDown() && key.getText().matches("[-\\d.,]");
    }

    private void nudge(double direction) {
        accept();
        changes.get().apply(old -> spec.limit(old + direction * 10 * spec.step(value)));
        if (input != null) {
            input.setText(editText());
            input.selectAll();
        }
    }

    public void startTyping() {
        if (input != null) {
            return;
        }
        TextField field = new TextField(editText());
        input = field;
        setFocusTraversable(false);
        getChildren().add(field);
        field.requestFocus();
        field.selectAll();
        field.textProperty().subscribe(() -> Widgets.setPseudoClass(this, "invalid", false));
        field.focusedProperty().subscribe((_, focused) -> {
            if (!focused) {
                accept();
                stopTyping();
            }
        });
    }

    private String editText() {
        return mixed ? "" : NumberExpressionParser.print(value, spec.whole() ? 10 : 7);
    }

    /**
     * Applies the typed text, and returns false if it is invalid. Unchanged text changes nothing, not even by rounding.
     */
    private boolean accept() {
        if (input == null || input.getText().equals(editText())) {
            return true;
        }
        String typed = input.getText().strip();
        Optional<DoubleUnaryOperator> expression = NumberExpressionParser.parse(
                typed.endsWith(spec.unit())
                        ? typed.substring(0, typed.length() - spec.unit().length())
                        : typed);
        Widgets.setPseudoClass(this, "invalid", expression.isEmpty());
        expression.ifPresent(operator -> changes.get().apply(old -> spec.limit(operator.applyAsDouble(old))));
        return expression.isPresent();
    }

    private void stopTyping() {
        TextField field = input;
        input = null;
        if (field != null) {
            if (field.isFocused()) {
                requestFocus();
            }
            setFocusTraversable(true);
            Widgets.setPseudoClass(this, "invalid", false);
            // Focus is also lost when a row is taken off the screen, and its children must not change meanwhile.
            field.setVisible(false);
            Platform.runLater(() -> getChildren().remove(field));
        }
    }
}
