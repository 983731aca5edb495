package mote.editor.ui.control;

/** The kind of number that a field edits. The limits may be infinite. */
public record NumberFieldSpec(String unit, double min, double max, boolean whole) {
    public static final NumberFieldSpec ANY = of("");

    public static NumberFieldSpec of(String unit) {
        return new NumberFieldSpec(unit, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);
    }

    public NumberFieldSpec within(double newMin, double newMax) {
        return new NumberFieldSpec(unit, newMin, newMax, whole);
    }

    public double limit(double value) {
        return Math.clamp(whole ? Math.rint(value) : value, min, max);
    }

    /** What one pixel of dragging adds: a power of ten to suit the value, so that results are round numbers. */
    double step(double value) {
        double span = max - min <= 10
                ? max - min
                : Math.max(Math.abs(value), unit.startsWith("°") || unit.startsWith("px") ? 100 : 1);
        double step = Math.pow(10, Math.floor(Math.log10(span * 3)) - 2);
        return whole ? Math.max(step, 0.1) : step;
    }
}
