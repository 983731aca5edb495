package mote.model.project;

import java.util.List;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.kernel.schema.UnmappedJson;
import mote.spi.Property;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** The starting of an emitter, by an effect or a trigger. Confetti calls it a spawn context. */
public record EmitterLaunch(
        @RefersTo(AssetLibrary.EMITTERS) @Property(label = "Emitter", help = "Which emitter.")
        int emitterDescriptorId,

        @Property(label = "Timing", help = "When it runs.") TimeRange timeRange,

        @Property(label = "Placement", help = "Where it starts and how it moves.")
        MotionState initialMotionState,

        @RefersTo(AssetLibrary.FORCES)
        @Property(label = "Emitter forces", help = "Forces on the emitter itself, not its particles.")
        List<Integer> forceFieldIds,

        @RefersTo(AssetLibrary.MOTIONS) @Property(label = "Emitter motions", help = "Motions of the emitter itself.")
        List<Integer> motionBehaviorIds,

        @MoteOnly @Property(help = "Change it to re-roll this launch alone.")
        long seed,

        @MoteOnly
        @Property(label = "Pass on", help = "For a trigger: whether it fires, and what the particle passes on.")
        Inherited handover,

        @MoteOnly
        @Property(help = "A journey on top of its placement, from its own start, and again in each round of a loop.")
        List<TransformKeyframe> keys,

        @MoteOnly @Property(help = "The name of the effect's group that it moves with. Triggers ignore it.")
        String group,

        UnmappedJson leftovers) {

    /** A {@code confetti} emitter runs from its delay to twice its delay plus its duration. */
    public record TimeRange(
            @Property(label = "Delay", help = "How long after the effect starts.", unit = "s")
            float spawnTime,

            @Property(help = "How long it emits.", unit = "s", initial = "5")
            float duration,

            @MoteOnly @Property(help = "Start again at the end, until the game stops it.")
            boolean loop,

            @MoteOnly
            @Property(
                    help = "Start as if it had been running this long already. Triggers ignore it.",
                    unit = "s",
                    min = 0,
                    max = 60)
            float prewarm) {

        /** In seconds. All prewarming is simulated in the one step that starts the effect. */
        public static final float MAX_PREWARM = 60;

        /** Seconds. It bounds how many rounds a step can hold. */
        private static final double SHORTEST_ROUND = 0.001;

        /** Seconds for which a {@code mote} emitter runs, or that one round of its loop takes. */
        public double round() {
            return Math.max(duration, SHORTEST_ROUND);
        }
    }

    /** What a triggering particle gives to the particles of a {@code mote} emitter. */
    public record Inherited(
            @Property(help = "The chance that the trigger fires.", min = 0, max = 1, initial = "1")
            float probability,

            @Property(help = "Multiply their colour by the particle's.")
            boolean color,

            @Property(help = "Multiply their size by the particle's.")
            boolean size,

            @Property(help = "The share of the particle's velocity that they get.")
            float velocity,

            @Property(label = "Follow parent", help = "Go along with the particle, and end when it dies.")
            boolean follow) {}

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
