package mote.kernel.schema;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;

/** Names one property of a record, for tables that say something about it. */
public record PropertyId(Class<?> owner, String key) {
    /** It throws {@link IllegalArgumentException} if the record has no such component. */
    public PropertyId {
        if (Arrays.stream(owner.getRecordComponents())
                .map(RecordComponent::getName)
                .noneMatch(key::equals)) {
            throw new IllegalArgumentException(owner.getSimpleName() + " has no " + key);
        }
    }
}
