package mote.base.cache;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Caches lookup tables and the like under the inputs that they were baked from. Inputs are immutable, so the key serves
 * as their backup copy. Keep one cache across edits, and use it from one thread at a time.
 */
public final class TableCache {
    private final Map<Object, Object> baked = new HashMap<>();
    private final Set<Object> used = new HashSet<>();
    private final List<Map<Object, Object>> borrowed;
    private long bakeCount;

    public TableCache() {
        this(List.of());
    }

    private TableCache(List<Map<Object, Object>> borrowed) {
        this.borrowed = borrowed;
    }

    /**
     * Returns a cache that takes what it can from this one and another, and adds to neither. So tables that are needed
     * only for a while go away with their user.
     */
    public TableCache overlay(TableCache other) {
        return new TableCache(List.of(baked, other.baked));
    }

    /**
     * Returns the function's result for the inputs, cached if possible. Inputs of one class must always come with the
     * same function.
     */
    public <I, T> T bake(I inputs, Function<I, T> baker) {
        used.add(inputs);
        @SuppressWarnings("unchecked") // Safe by the rule above.
        T result = (T) baked.computeIfAbsent(inputs, key -> {
            for (Map<Object, Object> tables : borrowed) {
                Object found = tables.get(inputs);
                if (found != null) {
                    return found;
                }
            }
            bakeCount++;
            return baker.apply(inputs);
        });
        return result;
    }

    /** Evicts whatever has not been requested since the last sweep. */
    public void sweep() {
        baked.keySet().retainAll(used);
        used.clear();
    }

    /** Returns the number of cache misses so far. */
    public long bakeCount() {
        return bakeCount;
    }

    public int size() {
        return baked.size();
    }
}
