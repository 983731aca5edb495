package mote.kernel.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import mote.base.json.Json;
import mote.kernel.schema.RecordReflection.Component;
import mote.kernel.schema.RecordReflection.TypeUse;
import org.jspecify.annotations.Nullable;

/** The fields of a {@link ValueType.Struct}, found once for each record and only when first needed. */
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
    private final Function<@Nullable Object[], Object> constructor;
    private final @Nullable Function<Object, @Nullable Object> unmapped;

    private RecordLayout(ValueType.Struct struct) {
        this.struct = struct;
        Class<?> record = struct.type();
        List<Component> components = RecordReflection.components(record);
        boolean keeps = !components.isEmpty() && components.getLast().type().raw() == UnmappedJson.class;
        unmapped = keeps ? RecordReflection.accessor(record, components.size() - 1) : null;
        fields = IntStream.range(0, components.size() - (keeps ? 1 : 0))
                .mapToObj(index -> new Field(
                        record,
                        components.get(index),
                        typeOf(components.get(index).type(), components.get(index)),
                        RecordReflection.accessor(record, index)))
                .toList();
        constructor = RecordReflection.constructor(record);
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
        return unmapped != null && unmapped.apply(record) instanceof UnmappedJson kept ? kept : UnmappedJson.NONE;
    }

    Object create(List<@Nullable Object> values, UnmappedJson kept) {
        List<@Nullable Object> arguments = new ArrayList<>(values);
        if (keepsUnmapped()) {
            arguments.add(kept);
        }
        try {
            return constructor.apply(arguments.toArray());
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    struct.type().getSimpleName() + " refuses these values: " + e.getMessage(), e);
        }
    }

    private ValueType typeOf(TypeUse use, Component component) {
        ValueType type = presentTypeOf(use, component);
        return use.isNullable() ? new ValueType.Maybe(type) : type;
    }

    private ValueType presentTypeOf(TypeUse use, Component component) {
        Class<?> type = resolve(use);
        if (type == List.class && use.argument() != null) {
            return new ValueType.ListOf(typeOf(use.argument(), component));
        }
        if (component.refersTo() != null) {
            return new ValueType.Reference(component.refersTo());
        }
        ValueType scalar = SCALARS.get(type);
        if (scalar != null) {
            return scalar;
        }
        Class<?> argument = use.argument() == null ? null : resolve(use.argument());
        if (type.isEnum()) {
            return new ValueType.Choice(type);
        } else if (type.isRecord()) {
            return new ValueType.Struct(type, argument);
        } else if (type.isInterface()) {
            return new ValueType.Family(type, argument);
        }
        throw new IllegalArgumentException(struct.type().getName() + "." + component.name() + " is a " + type.getName()
                + ", which a property cannot be");
    }

    private Class<?> resolve(TypeUse use) {
        Class<?> type = use.raw() == null ? struct.argument() : use.raw();
        if (type == null) {
            throw new IllegalArgumentException(struct.type().getName() + " has a type parameter that nothing sets");
        }
        return type;
    }
}
