package mote.base.random;

import mote.base.math.FloatMath;
import mote.base.state.SimulationState;
import mote.spi.Dice;

/**
 * MT19937-64, with the distributions of libstdc++.
 *
 * <p>Most emitters that a trigger starts use a few dozen numbers. The first 156 outputs each depend on only three of
 * the seeded words, so until then this keeps two running words instead of all 312: a hundredth of the memory.
 */
public final class MersenneTwister implements Dice, SimulationState {
    private static final int WORDS = 312;
    private static final int SHIFT = 156;
    private static final long[] UNALLOCATED = {};

    private long seed;
    private int drawn;
    private long near;
    private long far;
    private boolean expanded;
    private long[] state = UNALLOCATED;

    public void reseed(long newSeed) {
        seed = newSeed;
        drawn = 0;
        expanded = false;
    }

    public long next() {
        long y = expanded || drawn == SHIFT ? nextFromState() : nextFromSeed();
        y ^= (y >>> 29) & 0x5555555555555555L;
        y ^= (y << 17) & 0x71D67FFFEDA60000L;
        y ^= (y << 37) & 0xFFF7EEE000000000L;
        return y ^ (y >>> 43);
    }

    @Override
    public float between(float from, float to) {
        long bits = next();
        // Halving keeps the lost bit sticky, so that an unsigned 64-bit number is rounded to a float only once.
        // That fails only for tiny numbers, and a branch on those can be predicted, as one on the sign cannot.
        float fraction = bits >>> 32 == 0 ? (float) bits * 0x1p-64f : (float) ((bits >>> 1) | (bits & 1)) * 0x1p-63f;
        return FloatMath.min(fraction, 1 - 0x1p-24f) * (to - from) + from;
    }

    @Override
    public long below(long bound) {
        long bits = next();
        while (Long.compareUnsigned(bits * bound, bound) < 0
                && Long.compareUnsigned(bits * bound, Long.remainderUnsigned(-bound, bound)) < 0) {
            bits = next();
        }
        return Math.unsignedMultiplyHigh(bits, bound);
    }

    private long nextFromSeed() {
        if (drawn == 0) {
            near = seed;
            far = seed;
            for (int i = 1; i <= SHIFT; i++) {
                far = seededWord(far, i);
            }
        }
        drawn++;
        long following = seededWord(near, drawn);
        long word = twist(near, following, far);
        near = following;
        far = seededWord(far, drawn + SHIFT);
        return word;
    }

    private long nextFromState() {
        if (!expanded) {
            expand();
        }
        int index = drawn;
        drawn = index + 1 == WORDS ? 0 : index + 1;
        state[index] = twist(state[index], state[drawn], state[index < SHIFT ? index + SHIFT : index - SHIFT]);
        return state[index];
    }

    private void expand() {
        if (state.length == 0) {
            state = new long[WORDS];
        }
        state[0] = seed;
        for (int i = 1; i < WORDS; i++) {
            state[i] = seededWord(state[i - 1], i);
        }
        for (int i = 0; i < SHIFT; i++) {
            state[i] = twist(state[i], state[i + 1], state[i + SHIFT]);
        }
        expanded = true;
    }

    private static long seededWord(long previous, int index) {
        return 6364136223846793005L * (previous ^ (previous >>> 62)) + index;
    }

    private static long twist(long word, long following, long distant) {
        long joined = (word & 0xFFFFFFFF80000000L) | (following & 0x7FFFFFFFL);
        return distant ^ (joined >>> 1) ^ (-(joined & 1) & 0xB5026F5AA96619E9L);
    }
}
