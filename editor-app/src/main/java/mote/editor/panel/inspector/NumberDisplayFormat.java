package mote.editor.panel.inspector;

import java.util.Objects;
import mote.editor.model.edit.DisplayUnit;
import mote.editor.model.edit.PropertyUnits;
import mote.editor.ui.control.NumberFieldSpec;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;

/**
 * How a stored number is displayed.
 *
 * @param factor what the stored number is multiplied by, which turns radians into degrees, and in 2D metres into pixels
 */
record NumberDisplayFormat(NumberFieldSpec spec, double factor) {
    private static final double MAX_COUNT = 0xFFFF_FFFFL;

    static NumberDisplayFormat of(Node node) {
        Field field = Objects.requireNonNull(node.unitField());
        String written = PropertyUnits.of(node);
        boolean angular = written.startsWith("rad");
        DisplayUnit displayUnit = DisplayUnit.of(node);
        double factor = angular ? Math.toDegrees(1) : displayUnit.factor(written);
        boolean whole = node.presentType() == ValueType.Scalar.COUNT;
        String unit = angular
                ? written.replace("rad", "°")
                : displayUnit.format(written).replaceFirst("^1/", "/");
        double min = Math.max(field.min() * factor, whole ? 0 : -Float.MAX_VALUE);
        double max = Math.min(field.max() * factor, whole ? MAX_COUNT : Float.MAX_VALUE);
        return new NumberDisplayFormat(new NumberFieldSpec(unit, min, max, whole), factor);
    }

    NumberDisplayFormat withoutUnit() {
        return new NumberDisplayFormat(new NumberFieldSpec("", spec.min(), spec.max(), spec.whole()), factor);
    }

    /** Converts through the float's shortest decimal text, so that 0.1 plus 0.1 is 0.2. */
    double shown(Object stored) {
        return stored instanceof Integer count
                ? Integer.toUnsignedLong(count)
                : Double.parseDouble(stored.toString()) * factor;
    }

    /** Returns a count if the old value is one, and otherwise a number. */
    Object storedLike(Object old, double shown) {
        return old instanceof Integer ? (Object) (int) Math.round(shown) : (Object) (float) (shown / factor);
    }
}
