package mote.kernel.schema;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import mote.base.json.JsonPath;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** One property of a record: its key, its type, and its label, help text and range. */
public final class Field {
    private final RecordComponent component;
    private final Method accessor;
    private final ValueType type;
    private final @Nullable Property property;
    private final @Nullable ConfettiKeyRule key;
    private final boolean inline;

    Field(RecordComponent component, ValueType type) {
        this.component = component;
        this.type = type;
        accessor = RecordLayout.accessible(component.getAccessor());
        property = component.getAnnotation(Property.class);
        key = component.getAnnotation(ConfettiKeyRule.class);
        inline = component.isAnnotationPresent(InlineInJson.class);
    }

    public String key() {
        return component.getName();
    }

    /** Returns the step that leads to this field in a {@link JsonPath}. */
    public String step() {
        return inline ? JsonPath.INLINE + key() : key();
    }

    public ValueType type() {
        return type;
    }

    public String label() {
        return property == null || property.label().isEmpty()
                ? IdentifierFormatter.sentenceCase(key())
                : property.label();
    }

    public String help() {
        return property == null ? "" : property.help();
    }

    public String unit() {
        return property == null ? "" : property.unit();
    }

    public double min() {
        return property == null ? Double.NEGATIVE_INFINITY : property.min();
    }

    public double max() {
        return property == null ? Double.POSITIVE_INFINITY : property.max();
    }

    /**
     * Returns the default as {@linkplain mote.base.json.JsonSyntax#TERSE terse} JSON, or an empty string for the type's
     * own default.
     */
    public String initial() {
        return property == null ? "" : property.initial();
    }

    /**
     * Whether it holds values of the record's type parameter, whose unit and range come from the property that holds
     * the record.
     */
    public boolean isGeneric() {
        Type innermost = component.getGenericType();
        while (innermost instanceof ParameterizedType wrapper) {
            innermost = wrapper.getActualTypeArguments()[0];
        }
        return innermost instanceof TypeVariable<?>;
    }

    public boolean isInline() {
        return inline;
    }

    public boolean isMoteOnly() {
        return component.isAnnotationPresent(MoteOnly.class);
    }

    public boolean isConfettiOnly() {
        return component.isAnnotationPresent(ConfettiOnly.class);
    }

    public ConfettiKeyRule.Rule rule() {
        return key == null ? ConfettiKeyRule.Rule.USUAL : key.value();
    }

    /** Returns the key that overrides this one when present, or an empty string. */
    public String overriddenBy() {
        return key == null ? "" : key.by();
    }

    public @Nullable Object get(Object record) {
        return RecordLayout.read(accessor, record);
    }

    public PropertyId id() {
        return new PropertyId(component.getDeclaringRecord(), key());
    }

    @Override
    public String toString() {
        return component.getDeclaringRecord().getSimpleName() + "." + key();
    }
}
