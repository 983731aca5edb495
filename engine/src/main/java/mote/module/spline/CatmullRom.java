package mote.module.spline;

import mote.base.math.FloatMath;
import mote.spi.ModuleType;

@ModuleType(help = "A smooth curve from the second point to the third, steered by the first and fourth.")
public record CatmullRom() implements Interpolator {
    @Override
    public long points() {
        return 4;
    }

    @Override
    public long stride() {
        return 1;
    }

    @Override
    public SplineFunction fit(float[] p) {
        return parameter -> {
            float t = FloatMath.saturate(parameter);
            float t2 = t * t;
            float t3 = t2 * t;
            return ((-t3 + 2 * t2 - t) * p[0]
                            + (3 * t3 - 5 * t2 + 2) * p[1]
                            + (-3 * t3 + 4 * t2 + t) * p[2]
                            + (t3 - t2) * p[3])
                    * 0.5f;
        };
    }
}
