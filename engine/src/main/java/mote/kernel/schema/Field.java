package mote.kernel.schema;

import java.util.function.Function;
import mote.base.json.JsonPath;
import org.jspecify.annotations.Nullable;

/** One property of a record: its key, its type, and its label, help text and range. */
public final class Field {
    private final Class<?> owner;
    private final RecordReflection.Component component;
    private final ValueType type;
    private final Function<Object, @Nullable Object> accessor;

    Field(
            Class<?> owner,
            RecordReflection.Component component,
            ValueType type,
            Function<Object, @Nullable Object> accessor) {
        this.owner = owner;
        this.component = component;
        this.type = type;
        this.accessor = accessor;
    }

    public String key() {
        return component.name();
    }

    /** Returns the step that leads to this field in a {@link JsonPath}. */
    public String step() {
        return isInline() ? JsonPath.INLINE + key() : key();
    }

    public ValueType type() {
        return type;
    }

    public String label() {
        String label = component.description().label();
        return label.isEmpty() ? IdentifierFormatter.sentenceCase(key()) : label;
    }

    public String help() {
        return component.description().help();
    }

    public String unit() {
        return component.description().unit();
    }

    public double min() {
        return component.description().min();
    }

    public double max() {
        return component.description().max();
    }

    /**
     * Returns the default as {@linkplain mote.base.json.JsonSyntax#TERSE terse} JSON, or an empty string for the type's
     * own default.
     */
    public String initial() {
        return component.description().initial();
    }

    /**
     * Whether it holds values of the record's type parameter, whose unit and range come from the property that holds
     * the record.
     */
    public boolean isGeneric() {
        RecordReflection.TypeUse innermost = component.type();
        while (innermost.argument() != null) {
            innermost = innermost.argument();
        }
        return innermost.raw() == null;
    }

    public boolean isInline() {
        return component.isInline();
    }

    public boolean isMoteOnly() {
        return component.isMoteOnly();
    }

    public boolean isConfettiOnly() {
        return component.isConfettiOnly();
    }

    public ConfettiKeyRule.Rule rule() {
        return component.rule();
    }

    /** Returns the key that overrides this one when present, or an empty string. */
    public String overriddenBy() {
        return component.overriddenBy();
    }

    public @Nullable Object get(Object record) {
        return accessor.apply(record);
    }

    public PropertyId id() {
        return new PropertyId(owner, key());
    }

    @Override
    public String toString() {
        return owner.getSimpleName() + "." + key();
    }
}
