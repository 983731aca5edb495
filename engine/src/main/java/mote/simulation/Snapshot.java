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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A simulation's state at one step. It notes the fields of every object that the state is made of, and restoring writes
 * them back into the same objects. Going by reflection, it cannot forget a field that somebody adds; one that is
 * {@code transient} is left out.
 */
public final class Snapshot {
    /** What the classes of other packages hold never changes during a simulation. */
    private static final Pattern STATEFUL = Pattern.compile(
            "mote\\.(dialect\\.|particle\\.(?!Crew)|path\\.|crowd\\.(Throng|Grid|Cells)|random\\.(?!StreamKey)|swarm\\.|simulation\\.|spi\\.Column).*");

    /** What a noted object or field costs, roughly. */
    private static final int OVERHEAD_BYTES = 24;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return type.isHidden()
                            || type.isEnum()
                            || !STATEFUL.matcher(type.getName()).matches()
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
    private final long steps;
    private long bytes;

    Snapshot(Simulation simulation) {
        steps = simulation.steps();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>(List.of(simulation));
        while (!waiting.isEmpty()) {
            for (Object part : note(waiting.pop())) {
                if (part != null && isStateful(part) && seen.add(part)) {
                    waiting.push(part);
                }
            }
        }
    }

    public long steps() {
        return steps;
    }

    /** About how much memory it takes. */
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

    /** Returns what it refers to. */
    private @Nullable Object[] note(Object value) {
        @Nullable
        Object[] parts = switch (value) {
            case Collection<?> collection -> noteCollection(collection);
            case Map<?, ?> map -> noteMap(map);
            default -> value.getClass().isArray() ? noteArray(value) : noteFields(value);
        };
        bytes += (long) OVERHEAD_BYTES * (parts.length + 2);
        return parts;
    }

    /** The engine's lists are these two when they can change, and otherwise immutable. */
    private <T> Object[] noteCollection(Collection<T> collection) {
        List<T> items = new ArrayList<>(collection);
        if (collection instanceof ArrayList<?> || collection instanceof LinkedHashSet<?>) {
            restorers.add(() -> {
                collection.clear();
                collection.addAll(items);
            });
        }
        return items.toArray();
    }

    private <K, V> Object[] noteMap(Map<K, V> map) {
        Map<K, V> entries = new LinkedHashMap<>(map);
        restorers.add(() -> {
            map.clear();
            map.putAll(entries);
        });
        return entries.values().toArray();
    }

    private @Nullable Object[] noteArray(Object array) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().componentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        restorers.add(() -> System.arraycopy(copy, 0, array, 0, length));
        bytes += (long) length
                * (array instanceof byte[] ? 1 : array instanceof long[] || array instanceof double[] ? 8 : 4);
        return copy instanceof Object[] references ? references : new Object[0];
    }

    private @Nullable Object[] noteFields(Object owner) {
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
