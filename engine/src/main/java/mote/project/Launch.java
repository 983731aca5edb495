package mote.project;

import java.util.List;
import mote.schema.Leftovers;
import mote.schema.RefersTo;
import mote.spi.Property;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** The starting of an emitter, by an effect or a trigger. Confetti calls it a spawn context. */
public record Launch(
        @RefersTo(Library.EMITTERS) @Property(label = "Emitter", help = "Which emitter.")
        int emitterDescriptorId,

        @Property(label = "Timing", help = "When it runs.") TimeRange timeRange,

        @Property(label = "Placement", help = "Where it starts and how it moves.")
        MotionState initialMotionState,

        @RefersTo(Library.FORCES)
        @Property(label = "Emitter forces", help = "Forces on the emitter itself, not its particles.")
        List<Integer> forceFieldIds,

        @RefersTo(Library.MOTIONS) @Property(label = "Emitter motions", help = "Motions of the emitter itself.")
        List<Integer> motionBehaviorIds,

        Leftovers leftovers) {

    /** A {@code confetti} emitter runs from its delay to twice its delay plus its duration. */
    public record TimeRange(
            @Property(label = "Delay", help = "How long after the effect starts.", unit = "s")
            float spawnTime,

            @Property(help = "How long it emits.", unit = "s", initial = "5")
            float duration) {}

    /** Added to the state of the particle that triggers the launch, if one does. */
    public record MotionState(
            @Property(help = "Where it starts.", unit = "m") Vec3 position,

            @Property(label = "Velocity", help = "How fast it moves.", unit = "m/s")
            Vec3 linearVelocity,

            @Property(help = "Which way it faces.", unit = "°")
            Rotation rotation,

            @Property(label = "Spin", help = "How fast it turns.", unit = "rad/s")
            Vec3 angularVelocity) {}
}
