package mote.editor.action.adjust;

import java.util.function.DoubleUnaryOperator;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.ValueEditSession;
import mote.editor.ui.control.Widgets;

/** A slider and a field for one amount of an adjustment. */
final class AmountRow extends HBox {
    private static final NumberFieldSpec FACTOR = NumberFieldSpec.of("×").within(0, 100);

    private final DoubleProperty amount;
    private final NumberField field;

    private AmountRow(
            String caption,
            NumberFieldSpec spec,
            double initial,
            Slider slider,
            DoubleUnaryOperator toAmount,
            DoubleUnaryOperator toPosition) {
        amount = new SimpleDoubleProperty(initial);
        field = new NumberField(spec, () -> ValueEditSession.of(amount::get, amount::set));
        amount.subscribe(now -> {
            field.show(now.doubleValue());
            if (!slider.isPressed()) {
                slider.setValue(toPosition.applyAsDouble(now.doubleValue()));
            }
        });
        slider.valueProperty().subscribe((_, position) -> {
            if (slider.isPressed()) {
                amount.set(toAmount.applyAsDouble(position.doubleValue()));
            }
        });
        slider.setFocusTraversable(false);
        setHgrow(slider, Priority.ALWAYS);
        field.setPrefWidth(80);
        getStyleClass().addAll("form-line", "amount");
        getChildren().addAll(Widgets.label(caption), slider, field);
    }

    /** In degrees, over a strip of hues. */
    static AmountRow hue() {
        return new AmountRow(
                "Hue",
                NumberFieldSpec.of("°").within(-360, 360),
                0,
                Widgets.styled(new Slider(-180, 180, 0), "hue-strip"),
                Math::rint,
                degrees -> degrees);
    }

    /** Its slider runs from 0 to 2. */
    static AmountRow linearFactor(String caption) {
        return new AmountRow(
                caption, FACTOR, 1, new Slider(0, 2, 1), position -> Math.rint(100 * position) / 100, factor -> factor);
    }

    /** Its slider is logarithmic, from a quarter to four times. */
    static AmountRow factor(String caption) {
        return new AmountRow(
                caption,
                FACTOR.within(0.01, 100),
                1,
                new Slider(-2, 2, 0),
                position -> Math.rint(100 * Math.pow(2, position)) / 100,
                factor -> Math.log(factor) / Math.log(2));
    }

    DoubleProperty amount() {
        return amount;
    }

    void startTyping() {
        field.startTyping();
    }
}
