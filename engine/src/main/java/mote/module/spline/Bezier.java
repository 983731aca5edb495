package mote.module.spline;

import mote.base.math.FloatMath;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.spi.ModuleType;
import mote.spi.Property;

@ModuleType(help = "One Bézier curve, from its first point to its last, drawn towards those between.")
public record Bezier(
        @Property(help = "How many points the curve takes: 4 for a cubic.", min = 1, initial = "4")
        int pointsPerSegment)
        implements Interpolator, SelfValidating {
    @Override
    public long points() {
        return Integer.toUnsignedLong(pointsPerSegment);
    }

    @Override
    public long stride() {
        return Math.max(points() - 1, 0);
    }

    @Override
    public SplineFunction fit(float[] coordinates) {
        if (pointsPerSegment == 0) {
            return SplineFunction.ZERO;
        }
        ThreadLocal<float[]> workspace = ThreadLocal.withInitial(() -> new float[pointsPerSegment]);
        return parameter -> {
            float t = FloatMath.saturate(parameter);
            float[] blends = workspace.get();
            System.arraycopy(coordinates, 0, blends, 0, blends.length);
            for (int left = blends.length - 1; left > 0; left--) {
                for (int i = 0; i < left; i++) {
                    blends[i] = FloatMath.mix(blends[i], blends[i + 1], t);
                }
            }
            return blends[0];
        };
    }

    @Override
    public void check(ProblemReporter reporter) {
        if (pointsPerSegment == 0) {
            reporter.add(
                    Problem.Level.FATAL_IN_CONFETTI,
                    "pointsPerSegment",
                    "is 0, which crashes Confetti; use at least 2");
        }
    }
}
