package mote.kernel.curve;

import java.util.Comparator;
import java.util.List;
import mote.base.math.FloatMath;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** A keyframed number. It is constant before the first key and after the last, and 1 if there are no keys. */
public record Curve(
        @Property(help = "The keys, in any order.", initial = "[{time: 0, value: 1}, {time: 1, value: 1}]")
        List<Key> keys,

        @Property(label = "Random up to", help = "A second curve. Each particle follows its own blend of the two.")
        @Nullable
        List<Key> otherKeys,

        @Property(
                help =
                        "The number of entries in its lookup table. From 256 up, the table samples at the keys wherever even spacing would be too coarse.",
                min = 2,
                max = 4096,
                initial = "256")
        int resolution) {

    /** How a curve is interpolated from one key to the next. */
    public enum Interpolation {
        BEZIER,
        LINEAR,
        CONSTANT
    }

    /** A key. A tangent handle's weight is its length, as a fraction of the time to the neighbouring key. */
    public record Key(
            @Property(help = "From 0 to 1.", min = 0, max = 1)
            float time,

            @Property(help = "The curve's value there.") float value,

            @Property(help = "How the curve is interpolated to the next key.")
            Interpolation interpolation,

            @Property(help = "The slope of the incoming tangent.")
            float inSlope,

            @Property(help = "The slope of the outgoing tangent.")
            float outSlope,

            @Property(help = "The length of the incoming tangent handle.", min = 0, max = 1, initial = "0.33333334")
            float inWeight,

            @Property(help = "The length of the outgoing tangent handle.", min = 0, max = 1, initial = "0.33333334")
            float outWeight,

            @Property(help = "Whether the editor moves the two handles separately.")
            boolean broken) {}

    /** This many bisections find a Bézier curve's parameter to the precision of a float. */
    private static final int BISECTIONS = 26;

    /** Evaluates keys exactly. They must be sorted by time. */
    public static float valueAt(List<Key> keys, float time) {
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
        Key from = keys.get(next - 1);
        Key to = keys.get(next);
        float fraction = (time - from.time()) / (to.time() - from.time());
        return switch (from.interpolation()) {
            case CONSTANT -> from.value();
            case LINEAR -> FloatMath.mix(from.value(), to.value(), fraction);
            case BEZIER -> bezier(from, to, fraction);
        };
    }

    public static List<Key> sorted(List<Key> keys) {
        return keys.stream().sorted(Comparator.comparingDouble(Key::time)).toList();
    }

    /**
     * Returns the sorted times from 0 to 1 between which it is nearly linear. A discontinuity gets two adjacent floats.
     */
    public float[] breakpoints() {
        return CurveSubdivision.of(
                otherKeys == null ? List.of(sorted(keys)) : List.of(sorted(keys), sorted(otherKeys)));
    }

    /** Returns the maximum value in its lookup table. */
    public float maxValue() {
        return (float) LookupTable.of(this).range().getMax();
    }

    /** Returns the minimum value in its lookup table. */
    public float minValue() {
        return (float) LookupTable.of(this).range().getMin();
    }

    private static float bezier(Key from, Key to, float fraction) {
        double outWeight = FloatMath.saturate(from.outWeight());
        double inWeight = FloatMath.saturate(to.inWeight());
        double low = 0;
        double high = 1;
        for (int i = 0; i < BISECTIONS && fraction > 0; i++) {
            double middle = (low + high) / 2;
            if (cubic(0, outWeight, 1 - inWeight, 1, middle) < fraction) {
                low = middle;
            } else {
                high = middle;
            }
        }
        double span = to.time() - from.time();
        return (float) cubic(
                from.value(),
                from.value() + from.outSlope() * outWeight * span,
                to.value() - to.inSlope() * inWeight * span,
                to.value(),
                low);
    }

    private static double cubic(double a, double b, double c, double d, double t) {
        double s = 1 - t;
        return s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d;
    }
}
