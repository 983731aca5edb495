package mote.kernel.schema;

import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import mote.base.json.Json;
import org.jspecify.annotations.Nullable;

/** The reflection behind a {@link ValueType.Struct}, done once for each record and only when first needed. */
final class RecordLayout {
    private static final Map<ValueType.Struct, RecordLayout> LAYOUTS = new ConcurrentHashMap<>();

    private static final Map<Class<?>, ValueType> SCALARS = Map.of(
            float.class,
            ValueType.Scalar.NUMBER,
            Float.class,
            ValueType.Scalar.NUMBER,
            int.class,
            ValueType.Scalar.COUNT,
            Integer.class,
            ValueType.Scalar.COUNT,
            long.class,
            ValueType.Scalar.SEED,
            boolean.class,
            ValueType.Scalar.FLAG,
            String.class,
            ValueType.Scalar.TEXT,
            Json.class,
            ValueType.Scalar.OPAQUE);

    private final ValueType.Struct struct;
    private final List<Field> fields;
    private final Constructor<?> constructor;
    private final @Nullable Method unmapped;

    private RecordLayout(ValueType.Struct struct) {
        this.struct = struct;
        List<RecordComponent> components = List.of(struct.type().getRecordComponents());
        boolean keeps = !components.isEmpty() && components.getLast().getType() == UnmappedJson.class;
        unmapped = keeps ? components.getLast().getAccessor() : null;
        fields = components.stream()
                .limit(components.size() - (keeps ? 1 : 0))
                .map(component -> new Field(component, typeOf(component.getAnnotatedType(), component)))
                .toList();
        try {
            constructor = accessible(struct.type()
                    .getDeclaredConstructor(
                            components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new)));
        } catch (NoSuchMethodException e) {
            throw new LinkageError("a record without its canonical constructor", e);
        }
    }

    static RecordLayout of(ValueType.Struct struct) {
        return LAYOUTS.computeIfAbsent(struct, RecordLayout::new);
    }

    List<Field> fields() {
        return fields;
    }

    boolean keepsUnmapped() {
        return unmapped != null;
    }

    UnmappedJson unmapped(Object record) {
        return unmapped != null && read(unmapped, record) instanceof UnmappedJson kept ? kept : UnmappedJson.NONE;
    }

    Object create(List<@Nullable Object> values, UnmappedJson kept) {
        List<@Nullable Object> arguments = new ArrayList<>(values);
        if (keepsUnmapped()) {
            arguments.add(kept);
        }
        try {
            return constructor.newInstance(arguments.toArray());
        } catch (ReflectiveOperationException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IllegalArgumentException(
                    struct.type().getSimpleName() + " refuses these values: " + cause.getMessage(), cause);
        }
    }

    static @Nullable Object read(Method accessor, Object record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + accessor, e);
        }
    }

    static <T extends Executable> T accessible(T member) {
        if (!member.trySetAccessible()) {
            throw new IllegalArgumentException(member.getDeclaringClass().getName()
                    + " must be public, in a package that is exported or opened to mote.engine");
        }
        return member;
    }

    private ValueType typeOf(AnnotatedType annotated, RecordComponent component) {
        ValueType type = presentTypeOf(annotated, component);
        return annotated.isAnnotationPresent(Nullable.class) ? new ValueType.Maybe(type) : type;
    }

    private ValueType presentTypeOf(AnnotatedType annotated, RecordComponent component) {
        Class<?> type = resolve(annotated.getType());
        if (type == List.class && annotated instanceof AnnotatedParameterizedType list) {
            return new ValueType.ListOf(typeOf(list.getAnnotatedActualTypeArguments()[0], component));
        }
        RefersTo reference = component.getAnnotation(RefersTo.class);
        if (reference != null) {
            return new ValueType.Reference(reference.value());
        }
        ValueType scalar = SCALARS.get(type);
        if (scalar != null) {
            return scalar;
        }
        Class<?> argument = annotated.getType() instanceof ParameterizedType generic
                ? resolve(generic.getActualTypeArguments()[0])
                : null;
        if (type.isEnum()) {
            return new ValueType.Choice(type);
        } else if (type.isRecord()) {
            return new ValueType.Struct(type, argument);
        } else if (type.isInterface()) {
            return new ValueType.Family(type, argument);
        }
        throw new IllegalArgumentException(struct.type().getName() + "." + component.getName() + " is a "
                + type.getName() + ", which a property cannot be");
    }

    private Class<?> resolve(Type type) {
        return switch (type) {
            case Class<?> plain -> plain;
            case ParameterizedType generic -> resolve(generic.getRawType());
            case TypeVariable<?> unused when struct.argument() != null -> Objects.requireNonNull(struct.argument());
            default ->
                throw new IllegalArgumentException(struct.type().getName() + " has a property of unknown type " + type);
        };
    }
}
