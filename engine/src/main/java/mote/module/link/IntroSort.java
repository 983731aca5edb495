package mote.module.link;

/**
 * Sorts indices by key, leaving equal keys in the order that libstdc++'s {@code std::sort} does. That order decides
 * which particles of a burst a chain joins, so no other sort will do.
 */
final class IntroSort {
    private static final int SHORT_RANGE = 16;

    private IntroSort() {}

    /** Sorts the first {@code count} indices by {@code keys[index]}. */
    static void sort(int[] indices, int count, float[] keys) {
        split(indices, 0, count, keys, 2 * (31 - Integer.numberOfLeadingZeros(count)));
        for (int i = 1; i < count; i++) {
            int moved = indices[i];
            int index = i;
            for (; index > 0 && keys[moved] < keys[indices[index - 1]]; index--) {
                indices[index] = indices[index - 1];
            }
            indices[index] = moved;
        }
    }

    /**
     * Where libstdc++ would give up and heap-sort, this leaves the range to the final pass, so ties may differ there.
     */
    private static void split(int[] indices, int start, int end, float[] keys, int depth) {
        if (end - start <= SHORT_RANGE || depth == 0) {
            return;
        }
        swap(indices, start, median(indices, keys, start + 1, start + (end - start) / 2, end - 1));
        float pivot = keys[indices[start]];
        int left = start + 1;
        int right = end - 1;
        while (true) {
            while (left < end && keys[indices[left]] < pivot) {
                left++;
            }
            while (pivot < keys[indices[right]]) {
                right--;
            }
            if (left >= right) {
                break;
            }
            swap(indices, left++, right--);
        }
        split(indices, start, left, keys, depth - 1);
        split(indices, left, end, keys, depth - 1);
    }

    private static int median(int[] indices, float[] keys, int first, int middle, int last) {
        float x = keys[indices[first]];
        float y = keys[indices[middle]];
        float z = keys[indices[last]];
        if (x < y) {
            return y < z ? middle : x < z ? last : first;
        }
        return x < z ? first : y < z ? last : middle;
    }

    private static void swap(int[] indices, int a, int b) {
        int kept = indices[a];
        indices[a] = indices[b];
        indices[b] = kept;
    }
}
