package mote.simulation.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import mote.base.state.SimulationState;
import org.jspecify.annotations.Nullable;

/** Values in the order in which a libstdc++ hash table would visit their keys. */
public final class LibstdcxxHashOrder<V> implements SimulationState {
    private static final int[] BUCKET_COUNTS = {13, 29, 59, 127, 257, 541, 1109, 2357, 5087};

    private final List<Entry<V>> entries = new ArrayList<>();
    private int growths;

    private record Entry<V>(long key, V value) implements SimulationState {}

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
        return entries.size();
    }

    V get(int index) {
        return entries.get(index).value();
    }

    public List<V> values() {
        return entries.stream().map(Entry::value).toList();
    }

    void remove(int index) {
        entries.remove(index);
    }

    /** The key counts as unsigned. */
    public void add(int key, V value) {
        add(Integer.toUnsignedLong(key), value);
    }

    /** Equal keys get separate entries. */
    void add(long key, V value) {
        if (entries.size() >= BUCKET_COUNTS[growths] && growths + 1 < BUCKET_COUNTS.length) {
            growths++;
            List<Entry<V>> old = List.copyOf(entries);
            entries.clear();
            old.forEach(this::insert);
        }
        insert(new Entry<>(key, value));
    }

    /** Inserts just before the first key of its bucket, or at the very front if the bucket is empty. */
    private void insert(Entry<V> entry) {
        int buckets = BUCKET_COUNTS[growths];
        int index = 0;
        while (index < entries.size() && entries.get(index).key() % buckets != entry.key() % buckets) {
            index++;
        }
        entries.add(index == entries.size() ? 0 : index, entry);
    }
}
