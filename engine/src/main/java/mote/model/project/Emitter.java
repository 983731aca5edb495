package mote.model.project;

import java.util.List;
import mote.kernel.curve.Curve;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.ConfettiOnly;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** One kind of particle: how it is spawned, moved and drawn. Any number of instances may run at once. */
public record Emitter(
        @MoteOnly
        @Property(
                help = "Whether it follows Confetti's rules, quirks included, or Mote's, which support every feature.")
        Dialect dialect,

        @ConfettiOnly
        @Property(
                label = "Pool",
                help =
                        "Emitters with the same number share one list of particles, so linkers can join particles across them.")
        int poolId,

        @RefersTo(AssetLibrary.SPAWNERS) @Property(label = "Spawn", help = "The initial values of its particles.")
        int particleSpawnerId,

        @RefersTo(AssetLibrary.PATTERNS) @Property(label = "Emission", help = "When particles are spawned.")
        int emissionPatternId,

        @Property(label = "Inherit", help = "What new particles inherit from the emitter.")
        Inheritance motionStateInheritance,

        @Property(label = "Trail", help = "A streak behind each particle.") @Nullable
        Trail trailConfiguration,

        @Property(label = "Ribbons", help = "Strips that connect particles.") @Nullable
        Ribbon ribbonConfiguration,

        @Property(label = "Triggers", help = "Sub-emitters that its particles start.") @Nullable
        SubEmitterTriggers spawnTriggerDescriptor,

        @Property(label = "Render", help = "What a particle is drawn as.")
        RenderMode renderConfiguration,

        @RefersTo(AssetLibrary.FORCES) @Property(label = "Forces", help = "Forces on its particles, in order.")
        List<Integer> forceFieldIds,

        @RefersTo(AssetLibrary.MOTIONS) @Property(label = "Motion", help = "Motions of its particles, in order.")
        List<Integer> motionBehaviorIds,

        @RefersTo(AssetLibrary.VISUALS)
        @Property(label = "Appearance", help = "Changes to their colour and size, in order.")
        List<Integer> visualBehaviorIds,

        @MoteOnly
        @RefersTo(AssetLibrary.COLLIDERS)
        @Property(label = "Colliders", help = "What its particles collide with.")
        List<Integer> colliderIds,

        @MoteOnly
        @Property(help = "Whether particles are independent of the emitter once spawned, or move and rotate with it.")
        Space space,

        @MoteOnly
        @Property(
                help =
                        "Where particles are simulated. The GPU handles millions. Stateless particles, for rain and snow, are not even stored. An unsupported emitter falls back to the CPU.")
        SimulationMode simulation,

        @MoteOnly
        @Property(
                label = "Wrap around camera",
                help =
                        "Wraps particles into a box of this size that follows the camera, for weather. A side of 0 does not wrap.",
                unit = "m",
                initial = "[30, 0, 30]")
        @Nullable
        Vec3 wrap,

        @MoteOnly
        @Property(help = "The maximum number of live particles. Without it there is room for all.", initial = "1000")
        @Nullable
        Integer capacity,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_EMPTY)
        @Property(help = "At its capacity, spawn no more, instead of removing the oldest particles.")
        boolean waitWhenFull,

        @MoteOnly @Property(help = "Multiplies a particle's speed over its lifetime.") @Nullable
        Curve speedOverLife,

        @MoteOnly @Property(help = "Multiplies a particle's spin over its lifetime.") @Nullable
        Curve spinOverLife,

        @MoteOnly @Property(help = "How it is blended, sorted and shaded.")
        DrawSettings shading,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(
                label = "Hold until stopped",
                help =
                        "Particles wait at this fraction of their lifetime until the effect is stopped, and then live the rest.",
                min = 0,
                max = 1,
                initial = "0.5")
        @Nullable
        Float holdUntilStopped,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(
                label = "Max detail level",
                help = "It spawns nothing beyond this detail level of its effect. Level 0 is the nearest.",
                initial = "0")
        @Nullable
        Integer maxDetailLevel,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(help = "Makes particles light the game, the stage and lit particles.")
        @Nullable
        ParticleLight light) {

    /**
     * In seconds. A particle that would live this long is meant to last as long as its effect, so a stop removes it.
     */
    public static final float ENDLESS_LIFETIME = 600;

    /** Whether particles stay behind when their emitter moves, or move with it. */
    public enum Space {
        WORLD,
        LOCAL
    }

    /** How much of the emitter's own motion a new particle inherits. */
    public record Inheritance(
            @Property(help = "Spawn at the emitter's position, with its rotation.", initial = "true")
            boolean position,

            @Property(label = "Velocity", help = "The fraction of the emitter's velocity.")
            float linearVelocityFactor,

            @ConfettiOnly
            @ConfettiKeyRule(ConfettiKeyRule.Rule.UNREAD)
            @Property(help = "Has no effect: the position setting controls both.", initial = "true")
            boolean rotation,

            @Property(label = "Spin", help = "The fraction of the emitter's spin.")
            float angularVelocityFactor) {}

    public DialectRules rules() {
        return dialect.rules();
    }

    /** Returns every launch that its particles can trigger. */
    public List<EmitterLaunch> subEmitters() {
        return spawnTriggerDescriptor == null ? List.of() : spawnTriggerDescriptor.launches();
    }
}
