package mote.base.random;

import mote.base.math.Hashes;
import mote.spi.Batch;
import mote.spi.Column;
import mote.spi.Dice;
import org.jspecify.annotations.Nullable;

/**
 * Draws random numbers for a whole batch. Hash-based ones are drawn in loops that the JIT vectorises, with identical
 * results.
 */
public final class BatchRandom {
    private BatchRandom() {}

    /** A batch whose particles may each have their own {@link HashRandom} key. */
    public interface Keyed {
        /** Returns each particle's key by index, valid until the next call, or null if the generator is sequential. */
        int @Nullable [] keys(int stream);
    }

    /** Gives each particle a random value between two, drawing the last component first. */
    public static void between(Batch batch, int stream, float[] min, float[] max, Column out) {
        int[] keys = batch instanceof Keyed keyed ? keyed.keys(stream) : null;
        if (keys == null) {
            for (int i = batch.start(); i < batch.end(); i++) {
                Dice random = batch.dice(stream, i);
                for (int component = min.length - 1; component >= 0; component--) {
                    out.lane(component)[i] = random.between(min[component], max[component]);
                }
            }
            return;
        }
        for (int component = 0; component < min.length; component++) {
            sample(
                    keys,
                    min.length - 1 - component,
                    min[component],
                    max[component] - min[component],
                    out.lane(component),
                    batch.start(),
                    batch.end());
        }
    }

    /** Like {@link #between}, for a vector whose components lie between a limit's negative and itself. */
    public static void within(Batch batch, int stream, float limit, Column out) {
        int[] keys = batch instanceof Keyed keyed ? keyed.keys(stream) : null;
        if (keys == null) {
            for (int i = batch.start(); i < batch.end(); i++) {
                Dice random = batch.dice(stream, i);
                for (int component = 2; component >= 0; component--) {
                    out.lane(component)[i] = random.between(-limit, limit);
                }
            }
            return;
        }
        for (int component = 0; component < 3; component++) {
            sample(keys, 2 - component, -limit, 2 * limit, out.lane(component), batch.start(), batch.end());
        }
    }

    /** Sets {@code out} to each hash combined with one more value. The arrays may be the same. */
    public static void combine(int[] hashes, int value, int[] out, int start, int end) {
        for (int i = start; i < end; i++) {
            out[i] = Hashes.combine(hashes[i], value);
        }
    }

    private static void sample(int[] keys, int sample, float from, float range, float[] out, int start, int end) {
        for (int i = start; i < end; i++) {
            out[i] = Hashes.fraction(Hashes.combine(keys[i], sample)) * range + from;
        }
    }
}
