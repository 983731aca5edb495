package mote.kernel.curve;

import mote.base.math.FloatMath;
import mote.spi.Bodies;
import mote.spi.Setup;

/**
 * A compiled curve that multiplies a particle attribute. With a pair of curves, each particle keeps one random blend of
 * them for life.
 */
public record CurveMultiplier(LookupTable table, int stream) {
    public static CurveMultiplier of(Curve curve, Setup setup) {
        return new CurveMultiplier(LookupTable.of(curve, setup), setup.randomStream(0));
    }

    public float at(Bodies bodies, int index, float input) {
        return table.between(input, table.varies() ? bodies.variation(stream, index) : 0);
    }

    /** Returns the same for all the bodies. It is valid until the thread next samples a table. */
    public float[] sample(Bodies bodies, float[] inputs) {
        TableSampler sampler = TableSampler.of(bodies);
        float[] factors = sampler.sample(table, inputs, bodies.start(), bodies.end());
        for (int i = bodies.start(); table.varies() && i < bodies.end(); i++) {
            factors[i] = FloatMath.mix(factors[i], sampler.sampleSecond(table, i), bodies.variation(stream, i));
        }
        return factors;
    }

    /** Sets {@code out} to {@code values} times the curve at {@code inputs}. Any of the arrays may be the same one. */
    public void multiply(Bodies bodies, float[] inputs, float[] values, float[] out) {
        float[] factors = sample(bodies, inputs);
        for (int i = bodies.start(), end = bodies.end(); i < end; i++) {
            out[i] = values[i] * factors[i];
        }
    }
}
