package mote.kernel.curve;

import mote.spi.Bodies;
import mote.spi.Column;

/**
 * One thread's means of reading a {@link LookupTable} for a range of particles. It gives the same values as the table
 * does for one, in about half the time: all entries are found first, in a loop that the JIT vectorises.
 */
public final class TableSampler {
    /** What the bodies that kernels are given also are. */
    public interface Owner {
        TableSampler tableSampler();
    }

    private final int[] entries;

    /** How far each input is from its entry to the next; NaN if the input is. */
    private final float[] fractions;

    private final float[] values;

    /** No range may end beyond the length. */
    public TableSampler(int length) {
        entries = new int[length];
        fractions = new float[length];
        values = new float[length];
    }

    public static TableSampler of(Bodies bodies) {
        return ((Owner) bodies).tableSampler();
    }

    /** Returns a curve's values at some inputs. They are valid until the next call, and may be changed. */
    public float[] sample(LookupTable curve, float[] inputs, int start, int end) {
        curve.locate(inputs, entries, fractions, start, end);
        float[] samples = curve.samples()[0];
        for (int i = start; i < end; i++) {
            values[i] = LookupTable.blend(samples, entries[i], fractionAt(i));
        }
        return values;
    }

    /** Returns the value of the second of a pair of curves, at one of the inputs that the first was just sampled at. */
    public float sampleSecond(LookupTable curve, int index) {
        return LookupTable.blend(curve.samples()[1], entries[index], fractionAt(index));
    }

    /** Multiplies colours by a gradient's. */
    public void multiply(LookupTable gradient, float[] inputs, Column colors, int start, int end) {
        gradient.locate(inputs, entries, fractions, start, end);
        float[] pairs = gradient.interleaved();
        float[] red = colors.x();
        float[] green = colors.y();
        float[] blue = colors.z();
        float[] alpha = colors.w();
        for (int i = start; i < end; i++) {
            int at = 8 * entries[i];
            float fraction = fractionAt(i);
            red[i] *= pairs[at] + pairs[at + 4] * fraction;
            green[i] *= pairs[at + 1] + pairs[at + 5] * fraction;
            blue[i] *= pairs[at + 2] + pairs[at + 6] * fraction;
            alpha[i] *= pairs[at + 3] + pairs[at + 7] * fraction;
        }
    }

    private float fractionAt(int index) {
        return Float.isNaN(fractions[index]) ? 0 : fractions[index];
    }
}
