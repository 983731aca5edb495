package mote.curve;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import mote.bake.Bakery;
import mote.bake.Workshop;
import mote.math.Attributes;
import mote.math.Floats;
import mote.spi.Setup;

/** Evenly spaced samples from 0 to 1: one lane for a curve, two for a pair of curves, and four for a gradient. */
public final class Table {
    private static final int MAXIMUM_RESOLUTION = 4096;

    /** Each ends with its last sample twice, so that reading at 1 needs no special case. */
    private final float[][] lanes;

    private final int last;

    private Table(int laneCount, int resolution, Function<Float, float[]> sample) {
        last = Math.clamp(Integer.toUnsignedLong(resolution), 2, MAXIMUM_RESOLUTION) - 1;
        lanes = new float[laneCount][last + 2];
        for (int entry = 0; entry <= last + 1; entry++) {
            float[] values = sample.apply((float) Math.min(entry, last) / last);
            for (int lane = 0; lane < laneCount; lane++) {
                lanes[lane][entry] = values[lane];
            }
        }
    }

    public static Table of(Curve curve, Setup setup) {
        return of(curve, Workshop.of(setup).bakery());
    }

    public static Table of(Curve curve, Bakery bakery) {
        return bakery.bake(curve, Table::of);
    }

    public static Table of(Gradient gradient, Setup setup) {
        return of(gradient, Workshop.of(setup).bakery());
    }

    public static Table of(Gradient gradient, Bakery bakery) {
        return bakery.bake(
                gradient, same -> new Table(4, same.resolution(), time -> Attributes.COLOR.pack(same.colorAt(time))));
    }

    static Table of(Curve curve) {
        List<Curve.Point> keys = Curve.inOrder(curve.keys());
        List<Curve.Point> others = curve.otherKeys() == null ? keys : Curve.inOrder(curve.otherKeys());
        return new Table(curve.otherKeys() == null ? 1 : 2, curve.resolution(), time ->
                new float[] {Curve.valueAt(keys, time), Curve.valueAt(others, time)});
    }

    /** The input is clamped to 0..1, and NaN counts as 0. */
    public float at(int lane, float input) {
        float place = input > 0 ? Math.min(input, 1) * last : 0;
        int entry = (int) place;
        float[] samples = lanes[lane];
        return samples[entry] + (samples[entry + 1] - samples[entry]) * (place - entry);
    }

    /** The live arrays, for a shader to read. */
    public float[][] samples() {
        return lanes;
    }

    /** Whether it is a pair of curves. */
    public boolean varies() {
        return lanes.length == 2;
    }

    /** A curve's value, {@code variation} of the way to its second curve's if it has one. */
    public float between(float input, float variation) {
        return varies() ? Floats.mix(at(0, input), at(1, input), variation) : at(0, input);
    }

    DoubleSummaryStatistics range() {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (float[] samples : lanes) {
            for (float sample : samples) {
                range.accept(sample);
            }
        }
        return range;
    }
}
