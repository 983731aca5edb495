package mote.model.project;

import java.util.List;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.kernel.schema.UnmappedJson;
import mote.spi.Property;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** Says when and where an effect or a trigger starts an emitter. Confetti calls it a spawn context. */
public record EmitterLaunch(
        @RefersTo(AssetLibrary.EMITTERS) @Property(label = "Emitter", help = "The emitter to start.")
        int emitterDescriptorId,

        @Property(label = "Timing", help = "When it runs.") TimeRange timeRange,

        @Property(label = "Placement", help = "Where it starts and how it moves.")
        MotionState initialMotionState,

        @RefersTo(AssetLibrary.FORCES)
        @Property(label = "Emitter forces", help = "Forces on the emitter itself, not its particles.")
        List<Integer> forceFieldIds,

        @RefersTo(AssetLibrary.MOTIONS) @Property(label = "Emitter motions", help = "Motions of the emitter itself.")
        List<Integer> motionBehaviorIds,

        @MoteOnly @Property(help = "Change it for a different random result in this launch alone.")
        long seed,

        @MoteOnly
        @Property(
                label = "Inherit from parent",
                help = "For a trigger: whether it fires, and what the sub-emitter inherits from the particle.")
        Inherited handover,

        @MoteOnly
        @Property(
                label = "Keyframes",
                help =
                        "A transform track on top of its placement. It runs from the launch's start, and repeats in each loop cycle.")
        List<TransformKeyframe> keys,

        @MoteOnly @Property(help = "The name of the effect's group that it moves with. Sub-emitters ignore it.")
        String group,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_EMPTY)
        @Property(
                help =
                        "The bone that it follows instead of the effect, with its forces and colliders. The game places the socket of this name. Sub-emitters ignore it.")
        String socket,

        UnmappedJson leftovers) {

    /** When a launch runs. The dialects read it differently: see {@link DialectRules#length}. */
    public record TimeRange(
            @Property(label = "Delay", help = "How long after the effect starts.", unit = "s")
            float spawnTime,

            @Property(help = "How long it emits.", unit = "s", initial = "5")
            float duration,

            @MoteOnly @Property(help = "Start again at the end, until the game stops it.")
            boolean loop,

            @MoteOnly
            @Property(
                    help = "Start as if it had been running this long already. Sub-emitters ignore it.",
                    unit = "s",
                    min = 0,
                    max = 60)
            float prewarm,

            @MoteOnly
            @Property(
                    label = "Until stopped",
                    help =
                            "Keep emitting after the duration, until the effect is stopped. Curves over the emitter's life stay at their ends.")
            boolean untilStopped,

            @MoteOnly
            @Property(
                    help =
                            "What starts it: playing the effect, stopping it, or a trigger that the game fires. The delay counts from then. Sub-emitters ignore it.")
            StartOn startOn,

            @MoteOnly
            @Property(label = "Trigger name", help = "The name that the game fires, if it starts on a trigger.")
            String trigger) {

        /** In seconds. All prewarming is simulated in the one step that starts the effect. */
        public static final float MAX_PREWARM = 60;

        /** In seconds. It bounds how many loop cycles a step can hold. */
        private static final double MIN_CYCLE_LENGTH = 0.001;

        /** Returns how many seconds a {@code mote} emitter runs, or one cycle of its loop takes. */
        public double cycleLength() {
            return Math.max(duration, MIN_CYCLE_LENGTH);
        }

        /** Returns a range that starts when its effect is played, and ends by itself. */
        public static TimeRange once(float delay, float duration) {
            return new TimeRange(delay, duration, false, 0, false, StartOn.PLAY, "");
        }

        public TimeRange withDelay(float delay) {
            return new TimeRange(delay, duration, loop, prewarm, untilStopped, startOn, trigger);
        }

        /** Whether a {@code mote} emitter runs until its effect is stopped. */
        public boolean isEndless() {
            return (loop || untilStopped) && startOn != StartOn.STOP;
        }
    }

    /**
     * The phase of its effect that a launch belongs to. What a stop starts runs once, since nothing is left to end it.
     */
    public enum StartOn {
        PLAY,
        STOP,
        TRIGGER
    }

    /** What the particles of a {@code mote} sub-emitter inherit from the particle that triggered it. */
    public record Inherited(
            @Property(help = "The chance that the trigger fires.", min = 0, max = 1, initial = "1")
            float probability,

            @Property(help = "Multiply their colour by the particle's.")
            boolean color,

            @Property(help = "Multiply their size by the particle's.")
            boolean size,

            @Property(help = "The fraction of the particle's velocity that they inherit.")
            float velocity,

            @Property(label = "Follow parent", help = "Move with the particle, and end when it dies.")
            boolean follow) {}

    /** An emitter's initial state. It is added to that of the particle that triggers the launch, if one does. */
    public record MotionState(
            @Property(help = "Where it starts.", unit = "m") Vec3 position,

            @Property(label = "Velocity", help = "How fast it moves.", unit = "m/s")
            Vec3 linearVelocity,

            @Property(help = "Its initial rotation.", unit = "°")
            Rotation rotation,

            @Property(label = "Spin", help = "How fast it rotates.", unit = "rad/s")
            Vec3 angularVelocity) {}
}
