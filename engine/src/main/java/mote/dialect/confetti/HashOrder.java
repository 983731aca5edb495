package mote.dialect.confetti;

import java.util.ArrayList;
import java.util.List;

/** Values in the order in which a libstdc++ hash table would visit their keys. */
public final class HashOrder<V> {
    private static final int[] BUCKET_COUNTS = {13, 29, 59, 127, 257, 541, 1109, 2357, 5087};

    private final List<Entry<V>> entries = new ArrayList<>();
    private int growths;

    private record Entry<V>(long key, V value) {}

    /** The order in which pools are drawn that were made in this order. */
    public static List<Integer> of(List<Integer> poolIds) {
        HashOrder<Integer> order = new HashOrder<>();
        poolIds.forEach(id -> order.add(Integer.toUnsignedLong(id), id));
        return order.values();
    }

    int size() {
        return entries.size();
    }

    V get(int index) {
        return entries.get(index).value();
    }

    List<V> values() {
        return entries.stream().map(Entry::value).toList();
    }

    void remove(int index) {
        entries.remove(index);
    }

    /** The key must be new. */
    void add(long key, V value) {
        if (entries.size() >= BUCKET_COUNTS[growths] && growths + 1 < BUCKET_COUNTS.length) {
            growths++;
            List<Entry<V>> old = List.copyOf(entries);
            entries.clear();
            old.forEach(this::insert);
        }
        insert(new Entry<>(key, value));
    }

    /** Just before the first key of its bucket, or at the very front if the bucket is empty. */
    private void insert(Entry<V> entry) {
        int buckets = BUCKET_COUNTS[growths];
        int place = 0;
        while (place < entries.size() && entries.get(place).key() % buckets != entry.key() % buckets) {
            place++;
        }
        entries.add(place == entries.size() ? 0 : place, entry);
    }
}
