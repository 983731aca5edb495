package mote.kernel.curve;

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

    /** Sets {@code out} to {@code values} times the curve at {@code inputs}. Any of the arrays may be the same one. */
    public void multiply(Bodies bodies, float[] inputs, float[] values, float[] out) {
        for (int i = bodies.start(); i < bodies.end(); i++) {
            out[i] = values[i] * at(bodies, i, inputs[i]);
        }
    }
}
