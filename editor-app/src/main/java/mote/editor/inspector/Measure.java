package mote.editor.inspector;

import java.util.Objects;
import mote.editor.control.Quantity;
import mote.editor.edit.Units;
import mote.editor.edit.Yardstick;
import mote.schema.Field;
import mote.schema.Node;
import mote.schema.ValueType;

/**
 * How a stored number is put to a designer.
 *
 * @param factor what the stored number is multiplied by, which turns radians into degrees, and in 2D metres into pixels
 */
record Measure(Quantity quantity, double factor) {
    private static final double LARGEST_COUNT = 0xFFFF_FFFFL;

    static Measure of(Node node) {
        Field field = Objects.requireNonNull(node.measure());
        String written = Units.of(node);
        boolean angular = written.startsWith("rad");
        Yardstick yardstick = Yardstick.of(node);
        double factor = angular ? Math.toDegrees(1) : yardstick.factor(written);
        boolean whole = node.presentType() == ValueType.Scalar.COUNT;
        String unit =
                angular ? written.replace("rad", "°") : yardstick.spell(written).replaceFirst("^1/", "/");
        double min = Math.max(field.min() * factor, whole ? 0 : -Float.MAX_VALUE);
        double max = Math.min(field.max() * factor, whole ? LARGEST_COUNT : Float.MAX_VALUE);
        return new Measure(new Quantity(unit, min, max, whole), factor);
    }

    Measure withoutUnit() {
        return new Measure(new Quantity("", quantity.min(), quantity.max(), quantity.whole()), factor);
    }

    /** Through the float's shortest spelling, so that 0.1 plus 0.1 is 0.2. */
    double shown(Object stored) {
        return stored instanceof Integer count
                ? Integer.toUnsignedLong(count)
                : Double.parseDouble(stored.toString()) * factor;
    }

    Object stored(double shown) {
        return quantity.whole() ? (Object) (int) Math.round(shown) : (Object) (float) (shown / factor);
    }
}
