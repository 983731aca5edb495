package mote.module.spline;

import java.util.Arrays;
import mote.base.math.FloatMath;
import mote.spi.ModuleType;
import mote.spi.Property;

@ModuleType(
        name = "BSpline",
        help =
                "Chains segments of another interpolator through all the points, one for each unit of the parameter. It is not a B-spline.")
public record SegmentChainInterpolator(
        @Property(
                label = "Segments",
                help = "What each segment is. Hermite and B-spline give only zero.",
                initial = "{type: 'CatmullRom'}")
        Interpolator interpolator)
        implements Interpolator {
    @Override
    public long points() {
        return interpolator.points();
    }

    @Override
    public long stride() {
        return 0;
    }

    @Override
    public int segments(int count) {
        int padded = interpolator instanceof CatmullRom ? count + 2 : count;
        return interpolator.stride() == 0 ? 1 : (int) ((padded - interpolator.points()) / interpolator.stride()) + 1;
    }

    @Override
    public SplineFunction fit(float[] coordinates) {
        if (interpolator.stride() == 0) {
            return SplineFunction.ZERO;
        }
        float[] all = interpolator instanceof CatmullRom ? withEndsDoubled(coordinates) : coordinates;
        int size = (int) interpolator.points();
        int stride = (int) interpolator.stride();
        SplineFunction[] segments = new SplineFunction[segments(coordinates.length)];
        Arrays.setAll(segments, i -> interpolator.fit(Arrays.copyOfRange(all, i * stride, i * stride + size)));
        return u -> {
            long segment = FloatMath.unsigned(u);
            return segment < segments.length
                    ? segments[(int) segment].at(FloatMath.fraction(u))
                    : segments[segments.length - 1].at(1);
        };
    }

    private static float[] withEndsDoubled(float[] coordinates) {
        float[] padded = new float[coordinates.length + 2];
        System.arraycopy(coordinates, 0, padded, 1, coordinates.length);
        padded[0] = padded[1];
        padded[padded.length - 1] = padded[padded.length - 2];
        return padded;
    }
}
