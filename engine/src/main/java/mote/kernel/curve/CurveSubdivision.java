package mote.kernel.curve;

import java.nio.FloatBuffer;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import mote.base.math.FloatMath;

/** Finds the times between which some curves are nearly linear. */
final class CurveSubdivision {
    /** How far a chord may deviate from a segment, as a fraction of the segment's height. */
    private static final float TOLERANCE = 1e-3f;

    /** The limit for one curve, however many keys it has; but each segment may always have two. */
    private static final int MAX_PIECES = 4096;

    private static final int MAX_PIECES_PER_SEGMENT = 256;

    private final SortedSet<Float> times = new TreeSet<>(List.of(0f, 1f));

    private CurveSubdivision() {}

    /**
     * Returns sorted times from 0 to 1. A discontinuity gets two adjacent floats. Each component's keys must be sorted
     * by time.
     */
    static float[] of(List<List<Curve.Key>> components) {
        CurveSubdivision knots = new CurveSubdivision();
        components.forEach(knots::add);
        FloatBuffer times = FloatBuffer.allocate(knots.times.size());
        knots.times.forEach(times::put);
        return times.array();
    }

    private void add(List<Curve.Key> keys) {
        for (int i = 0; i < keys.size(); i++) {
            Curve.Key key = keys.get(i);
            add(key.time());
            if (i == 0) {
                continue;
            }
            Curve.Key before = keys.get(i - 1);
            if (before.interpolation() == Curve.Interpolation.CONSTANT || before.time() == key.time()) {
                add(Math.nextDown(key.time()));
            } else if (before.interpolation() == Curve.Interpolation.BEZIER) {
                float from = FloatMath.saturate(before.time());
                float to = FloatMath.saturate(key.time());
                DoubleSummaryStatistics heights = IntStream.rangeClosed(0, 4)
                        .mapToDouble(part -> Curve.valueAt(List.of(before, key), FloatMath.mix(from, to, part / 4f)))
                        .summaryStatistics();
                divide(
                        List.of(before, key),
                        from,
                        to,
                        (heights.getMax() - heights.getMin()) * TOLERANCE,
                        Math.clamp(MAX_PIECES / keys.size(), 2, MAX_PIECES_PER_SEGMENT));
            }
        }
    }

    /** Also tests off-centre, because an S-shaped segment crosses its chord in the middle. */
    private void divide(List<Curve.Key> ends, float from, float to, double tolerance, int pieces) {
        float first = Curve.valueAt(ends, from);
        float last = Curve.valueAt(ends, to);
        boolean bends = tolerance > 0
                && IntStream.rangeClosed(1, 3)
                        .anyMatch(part -> Math.abs(Curve.valueAt(ends, FloatMath.mix(from, to, part / 4f))
                                        - FloatMath.mix(first, last, part / 4f))
                                > tolerance);
        if (bends && pieces > 1) {
            float middle = (from + to) / 2;
            add(middle);
            divide(ends, from, middle, tolerance, pieces / 2);
            divide(ends, middle, to, tolerance, pieces / 2);
        }
    }

    private void add(float time) {
        if (time > 0 && time < 1) {
            times.add(time);
        }
    }
}
