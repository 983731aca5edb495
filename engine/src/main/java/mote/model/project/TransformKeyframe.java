package mote.model.project;

import mote.spi.Property;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** A key of a journey: where something is at a time, how it is turned, and how large it is. */
public record TransformKeyframe(
        @Property(help = "When.", unit = "s", min = 0) float time,
        @Property(help = "Where.", unit = "m") Vec3 position,

        @Property(help = "How it is turned. Angles blend one by one, so 720 is two turns.", unit = "°")
        Rotation rotation,

        @Property(help = "What its size, and the reach and speed of its particles, are multiplied by.", initial = "1")
        float scale,

        @Property(help = "How it goes on to the next key.") Pace interpolation) {

    /** The way from one key to the next. */
    public enum Pace {
        /** On a curve through the neighbouring keys, starting from rest at the first and coming to rest at the last. */
        SMOOTH,
        LINEAR,
        CONSTANT
    }
}
