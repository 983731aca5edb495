package mote.simulation.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import mote.base.state.SimulationState;
import org.jspecify.annotations.Nullable;

/** Values in the order in which a libstdc++ hash table would visit their keys. */
public final class LibstdcxxHashOrder<V> implements SimulationState {
    private static final int[] BUCKET_COUNTS = {13, 29, 59, 127, 257, 541, 1109, 2357, 5087};

    private final List<Long> keys = new ArrayList<>();
    private final List<V> values = new ArrayList<>();
    private int growths;

    /** Returns the order in which keys are visited if they are inserted in the given order. */
    public static List<Integer> of(List<Integer> keys) {
        LibstdcxxHashOrder<Integer> order = new LibstdcxxHashOrder<>();
        keys.forEach(id -> order.add(id, id));
        return order.values();
    }

    /** The key of the meshes that have a model and an image. Two groups may have one key. */
    public static int meshKey(int modelId, @Nullable Integer imageId) {
        return modelId ^ (imageId == null ? 0 : imageId << 1);
    }

    int size() {
        return keys.size();
    }

    V get(int index) {
        return values.get(index);
    }

    /** Do not change the list. */
    public List<V> values() {
        return values;
    }

    void remove(int index) {
        keys.remove(index);
        values.remove(index);
    }

    /** The key counts as unsigned. */
    public void add(int key, V value) {
        add(Integer.toUnsignedLong(key), value);
    }

    /** Equal keys get separate entries. */
    void add(long key, V value) {
        if (keys.size() >= BUCKET_COUNTS[growths] && growths + 1 < BUCKET_COUNTS.length) {
            growths++;
            List<Long> oldKeys = List.copyOf(keys);
            List<V> oldValues = List.copyOf(values);
            keys.clear();
            values.clear();
            for (int i = 0; i < oldKeys.size(); i++) {
                insert(oldKeys.get(i), oldValues.get(i));
            }
        }
        insert(key, value);
    }

    /** Inserts just before the first key of its bucket, or at the very front if the bucket is empty. */
    private void insert(long key, V value) {
        int buckets = BUCKET_COUNTS[growths];
        int index = 0;
        while (index < keys.size() && keys.get(index) % buckets != key % buckets) {
            index++;
        }
        int place = index == keys.size() ? 0 : index;
        keys.add(place, key);
        values.add(place, value);
    }
}
