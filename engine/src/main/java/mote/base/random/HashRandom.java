package mote.base.random;

import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.spi.Dice;

/** A random generator whose n-th sample is a hash of a key and n, so it needs no state from step to step. */
public final class HashRandom implements Dice, SimulationState {
    private int key;
    private int sampleCount;

    /** Restarts from the first sample of another key. */
    public HashRandom reset(int newKey) {
        key = newKey;
        sampleCount = 0;
        return this;
    }

    @Override
    public float between(float from, float to) {
        return Hashes.fraction(Hashes.combine(key, sampleCount++)) * (to - from) + from;
    }

    @Override
    public long below(long bound) {
        return Math.unsignedMultiplyHigh((long) Hashes.combine(key, sampleCount++) << 32, bound);
    }
}
