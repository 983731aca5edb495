package mote.kernel.schema;

import java.util.List;
import java.util.Optional;
import mote.spi.ModuleType;
import org.jspecify.annotations.Nullable;

/**
 * One type of module within a family.
 *
 * @param name the {@code type} in files
 * @param constant the module itself, if it has no properties and is an enum constant rather than a record
 */
public record ModuleVariant(
        String name,
        Class<?> type,
        @Nullable Class<?> argument,
        @Nullable Object constant) {
    /** The record's layout, unless this is a {@link #constant}. */
    public Optional<ValueType.Struct> struct() {
        return constant == null ? Optional.of(new ValueType.Struct(type, argument)) : Optional.empty();
    }

    public List<Field> fields() {
        return struct().map(ValueType.Struct::fields).orElse(List.of());
    }

    public String label() {
        int colon = name.indexOf(':');
        String words = IdentifierFormatter.sentenceCase(name.substring(colon + 1));
        return colon < 0 ? words : words + " (" + name.substring(0, colon) + ")";
    }

    public String help() {
        ModuleType annotation = type.getAnnotation(ModuleType.class);
        return annotation == null ? "" : annotation.help();
    }

    public String formula() {
        ModuleType annotation = type.getAnnotation(ModuleType.class);
        return annotation == null ? "" : annotation.formula();
    }

    public boolean isFromPlugin() {
        return name.contains(":");
    }

    public boolean isMoteOnly() {
        return type.isAnnotationPresent(MoteOnly.class);
    }

    public boolean isConfettiOnly() {
        return type.isAnnotationPresent(ConfettiOnly.class);
    }

    boolean describes(Object module) {
        return constant == null ? module.getClass() == type : module.equals(constant);
    }
}
