package mote.model.project;

import java.util.List;
import mote.kernel.curve.Curve;
import mote.kernel.schema.ConfettiOnly;
import mote.kernel.schema.JsonKey;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** One kind of particle: how it is born, moved and drawn. Any number of copies may run at once. */
public record Emitter(
        @MoteOnly @Property(help = "Confetti's rules, quirks and all, or the ones that a designer expects.")
        Dialect dialect,

        @ConfettiOnly
        @Property(
                label = "Pool",
                help = "Emitters with the same number share one list of particles, which linkers see whole.")
        int poolId,

        @RefersTo(AssetLibrary.SPAWNERS) @Property(label = "Spawn", help = "What its particles are born with.")
        int particleSpawnerId,

        @RefersTo(AssetLibrary.PATTERNS) @Property(label = "Emission", help = "When they are born.")
        int emissionPatternId,

        @Property(label = "Inherit", help = "What newborns take from the emitter.")
        Inheritance motionStateInheritance,

        @Property(label = "Trail", help = "A streak behind each particle.") @Nullable
        Trail trailConfiguration,

        @Property(label = "Ribbons", help = "Strands between particles.") @Nullable
        Ribbon ribbonConfiguration,

        @Property(label = "Triggers", help = "Emitters that its particles start.") @Nullable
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
        @Property(label = "Colliders", help = "What its particles run into.")
        List<Integer> colliderIds,

        @MoteOnly @Property(help = "Whether particles stay where they were born, or move and turn with the emitter.")
        Space space,

        @MoteOnly
        @Property(
                help =
                        "The GPU moves millions of particles. Stateless ones, for rain and snow, are not even stored. What cannot run as asked runs on the CPU.")
        SimulationMode simulation,

        @MoteOnly
        @Property(
                label = "Wrap around camera",
                help =
                        "Draws particles wrapped into a box of this size that goes along with the camera, for weather. A side of 0 does not wrap.",
                unit = "m",
                initial = "[30, 0, 30]")
        @Nullable
        Vec3 wrap,

        @MoteOnly
        @Property(
                help = "The most particles alive at once, after which the oldest go. Without it there is room for all.",
                initial = "1000")
        @Nullable
        Integer capacity,

        @MoteOnly @Property(help = "Multiplies how far a particle's velocity takes it, from birth to death.") @Nullable
        Curve speedOverLife,

        @MoteOnly @Property(help = "Multiplies its spin, from birth to death.") @Nullable
        Curve spinOverLife,

        @MoteOnly @Property(help = "How it goes into the picture.")
        Shading shading) {

    /** What a particle's position is measured from. Forces and colliders are in the same space. */
    public enum Space {
        WORLD,
        LOCAL
    }

    /** How much of the emitter's own motion a newborn takes on. */
    public record Inheritance(
            @Property(help = "Be born where the emitter is, and with its rotation.", initial = "true")
            boolean position,

            @Property(label = "Velocity", help = "The share of the emitter's velocity.")
            float linearVelocityFactor,

            @ConfettiOnly
            @JsonKey(JsonKey.Rule.UNREAD)
            @Property(help = "Has no effect: position switches both.", initial = "true")
            boolean rotation,

            @Property(label = "Spin", help = "The share of the emitter's spin.")
            float angularVelocityFactor) {}

    public DialectRules rules() {
        return dialect.rules();
    }

    /** Every launch that its particles can trigger. */
    public List<EmitterLaunch> children() {
        return spawnTriggerDescriptor == null ? List.of() : spawnTriggerDescriptor.launches();
    }
}
