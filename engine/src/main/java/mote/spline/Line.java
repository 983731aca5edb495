package mote.spline;

import mote.math.Floats;
import mote.spi.ModuleType;

@ModuleType(name = "Linear", help = "A straight line between the first two points.")
public record Line() implements Interpolator {
    @Override
    public long points() {
        return 2;
    }

    @Override
    public long stride() {
        return 1;
    }

    @Override
    public Track fit(float[] p) {
        return t -> p[0] + (p[1] - p[0]) * Floats.saturate(t);
    }
}
