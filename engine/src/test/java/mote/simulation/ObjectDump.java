package mote.simulation;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Lists the value of every field that can be reached from an object, whether or not a snapshot would save it. */
final class ObjectDump {
    private final List<String> lines = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    private ObjectDump() {}

    static List<String> of(Object root) {
        ObjectDump dump = new ObjectDump();
        dump.record("root", root);
        while (!dump.waiting.isEmpty()) {
            dump.waiting.pop().run();
        }
        return dump.lines;
    }

    private void record(String path, Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            lines.add(path + " = " + value);
        } else if (value.getClass().isArray()
                && value.getClass().componentType().isPrimitive()) {
            lines.add(path + " has the hash " + Arrays.deepHashCode(new Object[] {value}));
        } else {
            lines.add(path + " is " + Objects.toIdentityString(value));
            if (seen.add(value)) {
                waiting.add(() -> recordParts(value));
            }
        }
    }

    private void recordParts(Object owner) {
        String name = Objects.toIdentityString(owner);
        Object[] items = switch (owner) {
            case Object[] array -> array;
            case Collection<?> collection -> collection.toArray();
            case Map<?, ?> map -> map.values().toArray();
            default -> new Object[0];
        };
        IntStream.range(0, items.length).forEach(index -> record(name + "[" + index + "]", items[index]));
        for (Class<?> type = owner.getClass();
                !type.getModule().isNamed() && !type.isArray();
                type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0 && field.trySetAccessible()) {
                    try {
                        record(name + "." + field.getName(), field.get(owner));
                    } catch (IllegalAccessException e) {
                        throw new LinkageError(e.getMessage(), e);
                    }
                }
            }
        }
    }
}
