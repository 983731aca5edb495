package mote.kernel.schema;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies records with some components changed, by key. */
public final class RecordCopies {
    private RecordCopies() {}

    /**
     * Returns a copy with one key changed.
     *
     * @throws IllegalArgumentException if the record has no such key, or the value has the wrong type
     */
    @SuppressWarnings("unchecked") // A struct creates records of its own class.
    public static <R extends Record> R with(R record, String key, @Nullable Object value) {
        ValueType.Struct struct = ValueType.Struct.of(record.getClass());
        Field changed = struct.fields().stream()
                .filter(field -> field.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(struct.type().getSimpleName() + " has no " + key));
        return (R) struct.with(record, changed, value);
    }

    public static <R extends Record> R with(R record, Map<String, ?> values) {
        R changed = record;
        for (Map.Entry<String, ?> entry : values.entrySet()) {
            changed = with(changed, entry.getKey(), entry.getValue());
        }
        return changed;
    }
}
