package mote.model.project;

import mote.spi.Property;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** A keyframe of a transform track: a position, a rotation and a scale at a time. */
public record TransformKeyframe(
        @Property(help = "The keyframe's time.", unit = "s", min = 0)
        float time,

        @Property(help = "The position at that time.", unit = "m")
        Vec3 position,

        @Property(
                help = "The rotation at that time. Each angle is interpolated separately, so 720 is two turns.",
                unit = "°")
        Rotation rotation,

        @Property(help = "Multiplies its size, and the range and speed of its particles.", initial = "1")
        float scale,

        @Property(help = "How it is interpolated to the next keyframe.")
        Interpolation interpolation) {

    /** How a track is interpolated from one keyframe to the next. */
    public enum Interpolation {
        /**
         * On a curve through the neighbouring keyframes, starting from rest at the first and coming to rest at the
         * last.
         */
        SMOOTH,
        LINEAR,
        CONSTANT
    }
}
