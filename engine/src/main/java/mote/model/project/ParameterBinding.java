package mote.model.project;

import mote.spi.Property;

/**
 * Binds one property of an asset to a {@link Parameter}. Only emitters of Mote's own dialect follow changes to the
 * parameter.
 */
public record ParameterBinding(
        @Property(help = "The path from the asset to a number, vector or colour: keys separated by slashes.")
        String property,

        @Property(help = "The parameter's name.") String parameter,

        @Property(help = "Whether the parameter replaces the value or multiplies it.")
        Mode mode) {

    /** How a parameter acts on a property. */
    public enum Mode {
        REPLACE,
        MULTIPLY
    }
}
