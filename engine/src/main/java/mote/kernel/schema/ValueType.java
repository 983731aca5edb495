package mote.kernel.schema;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The type of a property's value. */
public sealed interface ValueType {
    /** Values with no parts. */
    enum Scalar implements ValueType {
        /** A {@code float}. */
        NUMBER,
        /** An {@code int}, read as unsigned. */
        COUNT,
        /** A {@code long}, read as unsigned. */
        SEED,
        FLAG,
        TEXT,
        /** A {@link Json} value that the engine preserves but does not interpret. */
        OPAQUE
    }

    /** One constant of an enum. */
    record Choice(Class<?> type) implements ValueType {
        public List<Object> options() {
            return List.of((Object[]) type.getEnumConstants());
        }

        /**
         * Returns a constant's name in files. {@code TWO_WORDS} is {@code TwoWords}, unless the enum overrides
         * {@code toString}.
         */
        public static String nameOf(Object option) {
            String name = ((Enum<?>) option).name();
            return option.toString().equals(name) ? IdentifierFormatter.pascalCase(name) : option.toString();
        }
    }

    /** An {@code int} that is the id of an asset in the list with this key. */
    record Reference(String list) implements ValueType {}

    /** An immutable {@code List}. */
    record ListOf(ValueType element) implements ValueType {}

    /** Null, or a value. */
    record Maybe(ValueType present) implements ValueType {}

    /**
     * A module: one of the variants that the {@link Schema} has for an interface.
     *
     * @param argument the interface's type argument, if it is generic
     */
    record Family(Class<?> type, @Nullable Class<?> argument) implements ValueType {
        /** The key that names the variant. */
        public String tag() {
            VariantKeyName family = type.getAnnotation(VariantKeyName.class);
            return family == null ? "type" : family.tag();
        }

        public String label() {
            return IdentifierFormatter.sentenceCase(type.getSimpleName());
        }
    }

    /**
     * A record.
     *
     * @param argument the record's type argument, if it is generic
     */
    record Struct(Class<?> type, @Nullable Class<?> argument) implements ValueType {
        public static Struct of(Class<? extends Record> type) {
            return new Struct(type, null);
        }

        public List<Field> fields() {
            return RecordLayout.of(this).fields();
        }

        /** Whether it is a vector or a colour, which may be written as an array and is edited as one value. */
        public boolean isTuple() {
            List<Field> fields = fields();
            return !fields.isEmpty()
                    && fields.stream().allMatch(field -> field.key().length() == 1 && field.type() == Scalar.NUMBER);
        }

        public boolean keepsUnmapped() {
            return RecordLayout.of(this).keepsUnmapped();
        }

        public UnmappedJson unmapped(Object record) {
            return RecordLayout.of(this).unmapped(record);
        }

        /** Creates a record from one value for each of its {@link #fields}. */
        public Object create(List<@Nullable Object> values, UnmappedJson unmapped) {
            return RecordLayout.of(this).create(values, unmapped);
        }

        /** A copy of a record with one field changed. */
        public Object with(Object record, Field changed, @Nullable Object value) {
            return with(record, changed, value, unmapped(record));
        }

        Object with(Object record, Field changed, @Nullable Object value, UnmappedJson unmapped) {
            List<@Nullable Object> values = new ArrayList<>();
            for (Field field : fields()) {
                values.add(field.key().equals(changed.key()) ? value : field.get(record));
            }
            return create(values, unmapped);
        }
    }
}
