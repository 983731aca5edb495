package mote.simulation;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.state.SimulationState;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/**
 * A simulation's state at one step. It saves the fields of every {@link SimulationState} that can be reached, with
 * their arrays and collections, and restoring writes them back into the same objects. It uses reflection, so it cannot
 * miss a field that is added later.
 */
public final class SimulationSnapshot {

    /** The approximate cost of a saved object or field. */
    private static final int OVERHEAD_BYTES = 24;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            // Column is public API, and so cannot implement the marker.
            return !SimulationState.class.isAssignableFrom(type) && !type.equals(Column.class)
                    ? List.of()
                    : Stream.<Class<?>>iterate(
                                    type, owner -> owner != Object.class && owner != Record.class, Class::getSuperclass)
                            .flatMap(owner -> Stream.of(owner.getDeclaredFields()))
                            .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
                                    && field.trySetAccessible())
                            .toList();
        }
    };

    private final List<Runnable> restorers = new ArrayList<>();

    private long bytes;

    SimulationSnapshot(SimulationState root) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            for (Object part : save(waiting.pop())) {
                if (part != null && isStateful(part) && seen.add(part)) {
                    waiting.push(part);
                }
            }
        }
    }

    /** Returns roughly how much memory it takes. */
    public long bytes() {
        return bytes;
    }

    void restore() {
        restorers.forEach(Runnable::run);
    }

    private static boolean isStateful(Object value) {
        return value.getClass().isArray()
                || value instanceof Collection<?>
                || value instanceof Map<?, ?>
                || !FIELDS.get(value.getClass()).isEmpty();
    }

    /** Saves an object, and returns the objects that it refers to. */
    private @Nullable Object[] save(Object value) {
        @Nullable
        Object[] parts = switch (value) {
            case Collection<?> collection -> saveCollection(collection);
            case Map<?, ?> map -> saveMap(map);
            default -> value.getClass().isArray() ? saveArray(value) : saveFields(value);
        };
        bytes += (long) OVERHEAD_BYTES * (parts.length + 2);
        return parts;
    }

    /** An unchanged collection is not written to, since it may be immutable. */
    private <T> Object[] saveCollection(Collection<T> collection) {
        List<T> items = new ArrayList<>(collection);
        restorers.add(() -> {
            if (!holdsSameObjects(collection, items)) {
                collection.clear();
                collection.addAll(items);
            }
        });
        return items.toArray();
    }

    private <K, V> Object[] saveMap(Map<K, V> map) {
        List<K> keys = new ArrayList<>(map.keySet());
        List<V> values = new ArrayList<>(map.values());
        restorers.add(() -> {
            if (!holdsSameObjects(map.keySet(), keys) || !holdsSameObjects(map.values(), values)) {
                map.clear();
                IntStream.range(0, keys.size()).forEach(index -> map.put(keys.get(index), values.get(index)));
            }
        });
        return Stream.concat(keys.stream(), values.stream()).toArray();
    }

    @SuppressWarnings("ReferenceEquality") // An equal object is not the one whose fields were saved.
    private static boolean holdsSameObjects(Collection<?> now, List<?> saved) {
        Iterator<?> items = now.iterator();
        return now.size() == saved.size() && saved.stream().allMatch(item -> item == items.next());
    }

    private @Nullable Object[] saveArray(Object array) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().componentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        restorers.add(() -> System.arraycopy(copy, 0, array, 0, length));
        bytes += (long) length
                * (array instanceof byte[] ? 1 : array instanceof long[] || array instanceof double[] ? 8 : 4);
        return copy instanceof Object[] references ? references : new Object[0];
    }

    private @Nullable Object[] saveFields(Object owner) {
        List<Field> fields = FIELDS.get(owner.getClass());
        @Nullable Object[] values = new Object[fields.size()];
        try {
            for (int i = 0; i < values.length; i++) {
                values[i] = fields.get(i).get(owner);
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
        restorers.add(() -> write(owner, fields, values));
        return values;
    }

    private static void write(Object owner, List<Field> fields, @Nullable Object[] values) {
        try {
            for (int i = 0; i < values.length; i++) {
                if (!Modifier.isFinal(fields.get(i).getModifiers())) {
                    fields.get(i).set(owner, values[i]);
                }
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
