package mote.web.replacement;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import mote.kernel.schema.RecordReflection;
import org.jspecify.annotations.Nullable;

/**
 * Answers for {@link RecordReflection} from a table. The build writes the native methods, whose first argument is an
 * index into it.
 */
public final class RecordTable {
    private static final List<Class<?>> TYPES = types();
    private static final Map<Class<?>, List<RecordReflection.Component>> COMPONENTS = new HashMap<>();

    private RecordTable() {}

    /** Not by {@code isAssignableFrom}: TeaVM's takes an interface to extend {@code Record}. */
    @Replaces(Class.class)
    public static boolean isRecord(Class<?> type) {
        return type.getSuperclass() == Record.class;
    }

    @Replaces(RecordReflection.class)
    public static List<RecordReflection.Component> components(Class<?> record) {
        return COMPONENTS.computeIfAbsent(record, type -> componentsOf(indexOf(type)));
    }

    @Replaces(RecordReflection.class)
    public static RecordReflection.Generics generics(Class<?> type) {
        return genericsOf(indexOf(type));
    }

    @Replaces(RecordReflection.class)
    public static Function<Object, @Nullable Object> accessor(Class<?> record, int component) {
        int type = indexOf(record);
        return instance -> read(type, component, instance);
    }

    @Replaces(RecordReflection.class)
    public static Function<@Nullable Object[], Object> constructor(Class<?> record) {
        int type = indexOf(record);
        return arguments -> create(type, arguments);
    }

    private static int indexOf(Class<?> type) {
        int index = TYPES.indexOf(type);
        if (index < 0) {
            throw new IllegalStateException(type.getName() + " is not part of the file format");
        }
        return index;
    }

    private static native List<Class<?>> types();

    private static native List<RecordReflection.Component> componentsOf(int type);

    private static native RecordReflection.Generics genericsOf(int type);

    private static native @Nullable Object read(int type, int component, Object record);

    private static native Object create(int type, @Nullable Object[] arguments);
}
