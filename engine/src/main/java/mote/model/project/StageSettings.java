package mote.model.project;

import mote.spi.Property;

/** The surroundings that the tools show effects in. */
public record StageSettings(
        @Property(help = "The light on the stage, and the sky behind it.")
        Lighting lighting,

        @Property(help = "A solid floor at height 0.") boolean floor) {
    public static final StageSettings DEFAULT = new StageSettings(Lighting.DARK, false);

    /** A time of day. */
    public enum Lighting {
        DARK,
        DAYLIGHT,
        DUSK
    }
}
