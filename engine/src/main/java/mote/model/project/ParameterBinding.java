package mote.model.project;

import mote.spi.Property;

/**
 * Ties one property of an asset to a {@link Parameter}. Only emitters of Mote's own dialect follow changes to the
 * parameter.
 */
public record ParameterBinding(
        @Property(help = "The keys that lead from the asset to a number, vector or colour, with slashes between.")
        String property,

        @Property(help = "The parameter's name.") String parameter,

        @Property(help = "Whether the parameter takes the value's place or multiplies it.")
        Mode mode) {

    /** How a parameter acts on a property. */
    public enum Mode {
        REPLACE,
        MULTIPLY
    }
}
