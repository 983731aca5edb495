package mote.module.spline;

import mote.base.math.FloatMath;
import mote.spi.ModuleType;

@ModuleType(name = "Linear", help = "A straight line between the first two points.")
public record LineInterpolator() implements Interpolator {
    @Override
    public long points() {
        return 2;
    }

    @Override
    public long stride() {
        return 1;
    }

    @Override
    public SplineFunction fit(float[] p) {
        return t -> p[0] + (p[1] - p[0]) * FloatMath.saturate(t);
    }
}
