package mote.base.math;

import java.util.Arrays;

/**
 * Sorts indices by keys, keeping the order of equal ones. Unlike the JDK's sorts, it allocates nothing once it has
 * grown.
 */
public final class IndexSorter {
    /** Below this many, inserting each is quicker than counting. */
    private static final int MIN_RADIX_COUNT = 64;

    private final int[] counts = new int[256];
    private int[] order = {};
    private int[] spare = {};
    private int[] keys = {};
    private int size;

    /** Starts with the indices below a count in their own order. */
    public void reset(int count) {
        if (order.length < count) {
            order = new int[2 * count];
            spare = new int[2 * count];
            keys = new int[2 * count];
        }
        size = count;
        for (int i = 0; i < count; i++) {
            order[i] = i;
        }
    }

    public void setKey(int index, int key) {
        keys[index] = key;
    }

    /** Sets a key that sorts as the float does. */
    public void setKey(int index, float key) {
        int bits = Float.floatToRawIntBits(key + 0f);
        keys[index] = bits ^ ((bits >> 31) & Integer.MAX_VALUE);
    }

    /** Returns the index that is at a place in the order. */
    public int get(int place) {
        return order[place];
    }

    /** Sorts by the present keys. To sort by several, start with the least important. */
    public void sort() {
        if (size < MIN_RADIX_COUNT) {
            insertionSort();
            return;
        }
        int varying = 0;
        for (int i = 1; i < size; i++) {
            varying |= keys[i] ^ keys[0];
        }
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            if ((varying >>> shift & 0xFF) != 0) {
                sortByByte(shift);
            }
        }
    }

    private void insertionSort() {
        for (int i = 1; i < size; i++) {
            int index = order[i];
            int place = i;
            for (; place > 0 && keys[order[place - 1]] > keys[index]; place--) {
                order[place] = order[place - 1];
            }
            order[place] = index;
        }
    }

    private void sortByByte(int shift) {
        Arrays.fill(counts, 0);
        for (int i = 0; i < size; i++) {
            counts[digit(keys[i], shift)]++;
        }
        for (int digit = 0, start = 0; digit < counts.length; digit++) {
            start += counts[digit];
            counts[digit] = start - counts[digit];
        }
        for (int i = 0; i < size; i++) {
            spare[counts[digit(keys[order[i]], shift)]++] = order[i];
        }
        int[] sorted = spare;
        spare = order;
        order = sorted;
    }

    private static int digit(int key, int shift) {
        return (key ^ Integer.MIN_VALUE) >>> shift & 0xFF;
    }
}
