package mote.simulation.path;

import java.util.Arrays;
import java.util.function.LongPredicate;
import mote.base.state.SimulationState;
import mote.simulation.particle.Prefetch;

/** A hash map that boxes nothing, so that a step makes no garbage. It is never iterated, so its order cannot matter. */
final class LongIntMap implements SimulationState {
    private static final long FREE = Long.MIN_VALUE;

    private long[] keys = new long[64];
    private int[] values = new int[64];
    private long[] spareKeys = {};
    private int[] spareValues = {};
    private int size;

    LongIntMap() {
        clear();
    }

    int size() {
        return size;
    }

    int get(long key, int absent) {
        int slot = slotOf(key);
        return keys[slot] == FREE ? absent : values[slot];
    }

    boolean contains(long key) {
        return keys[slotOf(key)] != FREE;
    }

    /** {@linkplain Prefetch Prefetches} the slots of some keys. */
    void prefetch(long[] wanted, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += keys[homeSlot(wanted[i])];
        }
        Prefetch.consume((double) sum);
    }

    void put(long key, int value) {
        int slot = slotOf(key);
        size += keys[slot] == FREE ? 1 : 0;
        keys[slot] = key;
        values[slot] = value;
        if (2 * size > keys.length) {
            rebuild(2 * keys.length, kept -> true);
        }
    }

    void clear() {
        Arrays.fill(keys, FREE);
        size = 0;
    }

    void retain(LongPredicate wanted) {
        rebuild(keys.length, wanted);
    }

    private void rebuild(int capacity, LongPredicate wanted) {
        long[] oldKeys = keys;
        int[] oldValues = values;
        keys = spareKeys.length == capacity ? spareKeys : new long[capacity];
        values = spareValues.length == capacity ? spareValues : new int[capacity];
        spareKeys = oldKeys;
        spareValues = oldValues;
        clear();
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldKeys[slot] != FREE && wanted.test(oldKeys[slot])) {
                put(oldKeys[slot], oldValues[slot]);
            }
        }
    }

    private int homeSlot(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> 32) & (keys.length - 1);
    }

    private int slotOf(long key) {
        int slot = homeSlot(key);
        while (keys[slot] != FREE && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
