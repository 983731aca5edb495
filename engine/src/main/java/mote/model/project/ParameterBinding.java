package mote.model.project;

import mote.kernel.curve.Curve;
import mote.kernel.schema.ConfettiKeyRule;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** Binds one property of an asset to a {@link Parameter}. Several bindings of one property apply in their order. */
public record ParameterBinding(
        @Property(
                help = "The path from the asset to the property: keys and #ids of list entries, separated by slashes.")
        String property,

        @Property(help = "The parameter's name.") String parameter,

        @Property(help = "Whether the parameter replaces the value, multiplies it or is added to it.")
        Mode mode,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(
                help = "Turns a number parameter into the value that is used. The curve runs from the parameter's"
                        + " minimum to its maximum, or from 0 to 1 if it has no range.")
        @Nullable
        Curve remap) {

    /** How a parameter acts on a property. */
    public enum Mode {
        REPLACE,
        MULTIPLY,
        ADD;

        public float apply(float property, float parameter) {
            return switch (this) {
                case REPLACE -> parameter;
                case MULTIPLY -> property * parameter;
                case ADD -> property + parameter;
            };
        }
    }

    public ParameterBinding(String property, String parameter, Mode mode) {
        this(property, parameter, mode, null);
    }

    public ParameterBinding withProperty(String changed) {
        return new ParameterBinding(changed, parameter, mode, remap);
    }

    public ParameterBinding withParameter(String changed) {
        return new ParameterBinding(property, changed, mode, remap);
    }
}
