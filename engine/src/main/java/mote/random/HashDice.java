package mote.random;

import mote.math.Hashes;
import mote.spi.Dice;
import mote.state.SimulationState;

/** Dice whose n-th roll is a hash of a key and n, and which so need no state from step to step. */
public final class HashDice implements Dice, SimulationState {
    private int key;
    private int rolls;

    /** Starts again from the first roll of another key. */
    public HashDice keyed(int newKey) {
        key = newKey;
        rolls = 0;
        return this;
    }

    @Override
    public float between(float from, float to) {
        return Hashes.fraction(Hashes.fold(key, rolls++)) * (to - from) + from;
    }

    @Override
    public long below(long bound) {
        return Math.unsignedMultiplyHigh((long) Hashes.fold(key, rolls++) << 32, bound);
    }
}
