package mote.kernel.curve;

import java.util.Comparator;
import java.util.List;
import mote.base.math.FloatMath;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** A number that follows keys. Before the first key and after the last it holds; with no keys it is 1. */
public record Curve(
        @Property(help = "The keys, in any order.", initial = "[{time: 0, value: 1}, {time: 1, value: 1}]")
        List<Point> keys,

        @Property(label = "Random up to", help = "A second curve. Each particle follows its own blend of the two.")
        @Nullable
        List<Point> otherKeys,

        @Property(
                help =
                        "Entries of its lookup table. From 256 on, the table follows the keys wherever these would be too few.",
                min = 2,
                max = 4096,
                initial = "256")
        int resolution) {

    /** How a curve goes from one key to the next. */
    public enum Link {
        BEZIER,
        LINEAR,
        CONSTANT
    }

    /** A key. A handle reaches its weight's share of the way to the neighbouring key, along its slope. */
    public record Point(
            @Property(help = "From 0 to 1.", min = 0, max = 1)
            float time,

            @Property(help = "The curve's value there.") float value,

            @Property(help = "How the curve goes on to the next key.")
            Link interpolation,

            @Property(help = "The slope with which the curve arrives.")
            float inSlope,

            @Property(help = "The slope with which it leaves.")
            float outSlope,

            @Property(help = "How far back the arriving handle reaches.", min = 0, max = 1, initial = "0.33333334")
            float inWeight,

            @Property(help = "How far on the leaving handle reaches.", min = 0, max = 1, initial = "0.33333334")
            float outWeight,

            @Property(help = "Whether the editor moves the two handles separately.")
            boolean broken) {}

    /** Halving this often finds a Bézier's parameter to the precision of a float. */
    private static final int BISECTIONS = 26;

    /** The exact value of some keys, which must be in order of time. */
    public static float valueAt(List<Point> keys, float time) {
        if (keys.isEmpty()) {
            return 1;
        }
        int next = 0;
        for (int end = keys.size(); next < end; ) {
            int middle = (next + end) >>> 1;
            if (keys.get(middle).time() <= time) {
                next = middle + 1;
            } else {
                end = middle;
            }
        }
        if (next == 0 || next == keys.size()) {
            return keys.get(Math.max(next - 1, 0)).value();
        }
        Point from = keys.get(next - 1);
        Point to = keys.get(next);
        float along = (time - from.time()) / (to.time() - from.time());
        return switch (from.interpolation()) {
            case CONSTANT -> from.value();
            case LINEAR -> FloatMath.mix(from.value(), to.value(), along);
            case BEZIER -> bezier(from, to, along);
        };
    }

    public static List<Point> inOrder(List<Point> keys) {
        return keys.stream().sorted(Comparator.comparingDouble(Point::time)).toList();
    }

    /** The greatest value in its table. */
    public float peak() {
        return (float) LookupTable.of(this).range().getMax();
    }

    /** The least value in its table. */
    public float trough() {
        return (float) LookupTable.of(this).range().getMin();
    }

    private static float bezier(Point from, Point to, float along) {
        double leaving = FloatMath.saturate(from.outWeight());
        double arriving = FloatMath.saturate(to.inWeight());
        double low = 0;
        double high = 1;
        for (int i = 0; i < BISECTIONS && along > 0; i++) {
            double middle = (low + high) / 2;
            if (cubic(0, leaving, 1 - arriving, 1, middle) < along) {
                low = middle;
            } else {
                high = middle;
            }
        }
        double span = to.time() - from.time();
        return (float) cubic(
                from.value(),
                from.value() + from.outSlope() * leaving * span,
                to.value() - to.inSlope() * arriving * span,
                to.value(),
                low);
    }

    private static double cubic(double a, double b, double c, double d, double t) {
        double s = 1 - t;
        return s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d;
    }
}
