package mote.module.spline;

import mote.base.math.FloatMath;
import mote.spi.ModuleType;

@ModuleType(
        help =
                "A smooth curve from the first point to the fourth, leaving towards the second and arriving from the third.")
public record Hermite() implements Interpolator {
    @Override
    public long points() {
        return 4;
    }

    @Override
    public long stride() {
        return 0;
    }

    @Override
    public SplineFunction fit(float[] p) {
        return parameter -> {
            float t = FloatMath.saturate(parameter);
            float t2 = t * t;
            float t3 = t2 * t;
            return (2 * t3 - 3 * t2 + 1) * p[0]
                    + (t3 - 2 * t2 + t) * (p[1] - p[0])
                    + (-2 * t3 + 3 * t2) * p[3]
                    + (t3 - t2) * (p[3] - p[2]);
        };
    }
}
