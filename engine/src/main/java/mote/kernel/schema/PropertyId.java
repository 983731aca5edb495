package mote.kernel.schema;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;

/** Identifies one property of a record, as a key for tables about properties. */
public record PropertyId(Class<?> owner, String key) {
    /** Throws {@link IllegalArgumentException} if the record has no such component. */
    public PropertyId {
        if (Arrays.stream(owner.getRecordComponents())
                .map(RecordComponent::getName)
                .noneMatch(key::equals)) {
            throw new IllegalArgumentException(owner.getSimpleName() + " has no " + key);
        }
    }
}
