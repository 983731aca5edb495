package mote.editor.action.bake;

import java.math.BigDecimal;
import javafx.scene.layout.Region;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.ValueEditSession;

/** A form field for a number. */
final class NumericField implements FormField {
    private final NumberFieldSpec spec;
    private final NumberField field;
    private final Runnable changed;
    private double value;

    NumericField(NumberFieldSpec spec, double initial, Runnable changed) {
        this.spec = spec;
        this.changed = changed;
        value = initial;
        field = new NumberField(spec, () -> ValueEditSession.of(() -> value, this::set));
        field.show(initial);
    }

    @Override
    public Region control() {
        return field;
    }

    @Override
    public String text() {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    @Override
    public void restore(String text) {
        if (text.matches("-?\\d+(\\.\\d+)?(E-?\\d+)?")) {
            set(spec.limit(Double.parseDouble(text)));
        }
    }

    double value() {
        return value;
    }

    private void set(double typed) {
        value = typed;
        field.show(typed);
        changed.run();
    }
}
