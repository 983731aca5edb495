package mote.model.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Schema;
import mote.kernel.schema.UnmappedJson;
import mote.kernel.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** The default values of new objects, and of keys that a file leaves out. */
public final class DefaultValues {
    private final Schema schema;

    public DefaultValues(Schema schema) {
        this.schema = schema;
    }

    /** Returns a field's default, which is null if the field is optional. */
    public @Nullable Object of(Field field) {
        return field.type() instanceof ValueType.Maybe ? null : whenPresent(field);
    }

    /** Returns the value that an optional field has when it is enabled. */
    public Object whenPresent(Field field) {
        return field.initial().isEmpty() ? of(field.type()) : parse(field.initial(), field.type());
    }

    /**
     * Returns a type's default, never null: an optional type gives its value when present. A reference defaults to id
     * 0, which may not exist.
     */
    public Object of(ValueType type) {
        return switch (type) {
            case ValueType.Maybe(ValueType present) -> of(present);
            case ValueType.Reference unused -> 0;
            case ValueType.Choice choice -> choice.options().getFirst();
            case ValueType.ListOf unused -> List.of();
            case ValueType.Family family -> of(schema.variants(family).getFirst());
            case ValueType.Struct struct -> {
                List<@Nullable Object> values = new ArrayList<>();
                struct.fields().forEach(field -> values.add(of(field)));
                yield struct.create(values, UnmappedJson.NONE);
            }
            case ValueType.Scalar scalar ->
                switch (scalar) {
                    case NUMBER -> (Object) 0f;
                    case COUNT -> (Object) 0;
                    case SEED -> (Object) 0L;
                    case FLAG -> false;
                    case TEXT -> "";
                    case OPAQUE -> Json.Literal.NULL;
                };
        };
    }

    public Object of(ModuleVariant variant) {
        return variant.constant() != null
                ? variant.constant()
                : of(variant.struct().orElseThrow());
    }

    public <T extends Record> T of(Class<T> record) {
        return record.cast(of(ValueType.Struct.of(record)));
    }

    /**
     * Parses {@linkplain JsonSyntax#TERSE terse} JSON, with defaults for the keys left out.
     *
     * @throws IllegalArgumentException if the text is not such a value, or has a key that the type does not
     */
    public Object parse(String terse, ValueType type) {
        try {
            JsonToRecordDecoder decoder = new JsonToRecordDecoder(schema, true, problem -> {
                throw new IllegalArgumentException(problem.message() + ", in " + terse);
            });
            return Objects.requireNonNull(decoder.decode(JsonSyntax.TERSE.parse(terse), type));
        } catch (JsonSyntaxException e) {
            throw new IllegalArgumentException(e.getMessage() + ", in " + terse, e);
        }
    }
}
