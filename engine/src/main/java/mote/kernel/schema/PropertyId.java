package mote.kernel.schema;

/** Identifies one property of a record, as a key for tables about properties. */
public record PropertyId(Class<?> owner, String key) {
    /** Throws {@link IllegalArgumentException} if the record has no such component. */
    public PropertyId {
        if (RecordReflection.components(owner).stream()
                .map(RecordReflection.Component::name)
                .noneMatch(key::equals)) {
            throw new IllegalArgumentException(owner.getSimpleName() + " has no " + key);
        }
    }
}
