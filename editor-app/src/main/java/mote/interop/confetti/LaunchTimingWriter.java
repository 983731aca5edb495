package mote.interop.confetti;

import java.util.List;
import java.util.Map;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.fit.CohortDrawSettings;
import mote.interop.confetti.fit.EmissionFit;
import mote.kernel.schema.RecordCopies;
import mote.model.format.DefaultValues;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.RenderMode;
import mote.model.project.Spawner;
import mote.model.project.SubEmitterTriggers;
import mote.module.emission.ConstantRate;
import mote.module.generator.Constant;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.MotionBehavior;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Writes launches' timing in Confetti's terms. Confetti counts an effect's delay twice, ignores a trigger's, and starts
 * only one emitter for each trigger. A carrier, an invisible particle that exists only to fire triggers of its own,
 * makes up for the last two.
 */
final class LaunchTimingWriter {
    /** Emitters are written out for each depth, so none needs a limit. */
    static final int ANY_DEPTH = 1000;

    private final OutputAssets outputAssets;
    private final EmitterLaunch defaultLaunch;

    LaunchTimingWriter(OutputAssets outputAssets, DefaultValues defaults) {
        this.outputAssets = outputAssets;
        defaultLaunch = defaults.of(EmitterLaunch.class);
    }

    EmitterLaunch launch(int emitterId) {
        return RecordCopies.with(defaultLaunch, "emitterDescriptorId", emitterId);
    }

    /**
     * Returns a launch for an effect's own list. Times are put halfway between steps, where clock drift cannot move
     * them to another step.
     */
    EmitterLaunch inEffect(PendingLaunch start) {
        if (start.delay() > 0 && !start.launch().motionBehaviorIds().isEmpty()) {
            // A delay would also start the emitter's motions at a negative age.
            return inEffect(carrier(start.delay(), 0, null, triggered(start)));
        }
        double delay = start.delay() == 0 ? 0 : start.delay() + 0.5;
        return timed(start.launch(), delay, (double) start.steps() - 0.5 - delay);
    }

    /**
     * Returns one launch that starts all the given ones, or null if there are none.
     *
     * @param inheritsVelocity whether they should keep the triggering particle's velocity, as in Confetti they always
     *     do
     * @param onSpawn whether it is for a spawn trigger, which crashes Confetti if it starts ribbons
     */
    @Nullable
    EmitterLaunch onTrigger(List<PendingLaunch> launches, boolean inheritsVelocity, boolean onSpawn) {
        if (launches.isEmpty()) {
            return null;
        }
        PendingLaunch root = merged(launches, inheritsVelocity ? 1 : 0);
        return triggered(
                (!root.isBurst() && !inheritsVelocity) || (onSpawn && hasRibbons(root))
                        ? carrier(0, inheritsVelocity ? 1 : 0, null, triggered(root))
                        : root);
    }

    /**
     * Confetti mixes a particle's rotation into its sub-emitters, which would tilt meshes out of their planes. Each
     * carrier between them cuts it to a quarter.
     */
    PendingLaunch withoutInheritedRotation(PendingLaunch start, boolean inheritsVelocity) {
        if (!outputAssets.isMesh(start.launch().emitterDescriptorId())) {
            return start;
        }
        float velocity = inheritsVelocity ? 1 : 0;
        return carrier(0, velocity, null, triggered(carrier(start.delay() - 1, velocity, null, triggered(start))));
    }

    /** An emitter that moves as its parent particle does, motions included, and fires a periodic trigger on its way. */
    PendingLaunch follower(
            SubEmitterTriggers.Periodic periodic, List<ForceField> forces, List<MotionBehavior> motions, long steps) {
        Emitter emitter = RecordCopies.with(
                invisible(1, 0, CohortDrawSettings.PLAIN, 1),
                Map.of(
                        "emissionPatternId",
                        outputAssets.add(AssetLibrary.PATTERNS, new ConstantRate((float)
                                (1 / Math.max(periodic.interval(), AuthoredEmitter.STEP)))),
                        "spawnTriggerDescriptor",
                        new SubEmitterTriggers(ANY_DEPTH, null, periodic.emitterSpawnContext(), null, null, null)));
        EmitterLaunch launch = RecordCopies.with(
                launch(outputAssets.add("Escort", emitter, OutputAssets.HIDDEN_LAYER)),
                Map.of(
                        "forceFieldIds",
                        outputAssets.addForces(forces),
                        "motionBehaviorIds",
                        outputAssets.addAll(AssetLibrary.MOTIONS, motions)));
        return new PendingLaunch(launch, 0, steps, false);
    }

    /** An emitter of {@code count} invisible particles. */
    Emitter invisible(int count, double seconds, RenderMode render, float inheritedVelocity) {
        return invisibleEmitter(count, new Constant<>(JomlConversions.rounded(seconds)), render, inheritedVelocity);
    }

    Emitter invisibleEmitter(int count, Generator<Float> lifetime, RenderMode render, float inheritedVelocity) {
        Generator<Vec3> none = new Constant<>(Vec3.ZERO);
        Spawner spawner = new Spawner(
                new Constant<>(new Rgba(0, 0, 0, 0)),
                null,
                none,
                new Constant<>(new Rotation(0, 0, 0)),
                none,
                none,
                none,
                new Constant<>(0f),
                lifetime,
                0);
        return outputAssets.emitter(spawner, EmissionFit.burst(count, 0).pattern(), render, inheritedVelocity);
    }

    PendingLaunch burst(int emitterId) {
        return new PendingLaunch(launch(emitterId), 0, EmissionFit.burst(1, 0).steps(), true);
    }

    /** Merges launches into a binary tree of carriers. Each carrier fires two triggers, and costs a step. */
    private PendingLaunch merged(List<PendingLaunch> launches, float velocity) {
        if (launches.size() == 1) {
            PendingLaunch only = launches.getFirst();
            return only.delay() == 0 ? only : carrier(only.delay(), velocity, null, triggered(only));
        }
        PendingLaunch first = merged(launches.subList(0, launches.size() / 2), velocity);
        PendingLaunch second = merged(launches.subList(launches.size() / 2, launches.size()), velocity);
        return carrier(
                0,
                velocity,
                triggered(hasRibbons(first) ? carrier(0, velocity, null, triggered(first)) : first),
                triggered(second));
    }

    /** A carrier whose death trigger emits {@code steps} steps after it starts, and at least one. */
    private PendingLaunch carrier(int steps, float velocity, @Nullable EmitterLaunch onSpawn, EmitterLaunch onDeath) {
        Emitter emitter =
                invisible(1, Math.max(steps - 1.5, 0) * AuthoredEmitter.STEP, CohortDrawSettings.PLAIN, velocity);
        return burst(outputAssets.add(
                "Carrier",
                RecordCopies.with(
                        emitter,
                        "spawnTriggerDescriptor",
                        new SubEmitterTriggers(ANY_DEPTH, onSpawn, onDeath, null, null, null)),
                OutputAssets.HIDDEN_LAYER));
    }

    private boolean hasRibbons(PendingLaunch start) {
        return outputAssets.reaches(
                start.launch().emitterDescriptorId(), emitter -> emitter.ribbonConfiguration() != null);
    }

    /** A triggered emitter first emits in the step after it is made. */
    private static EmitterLaunch triggered(PendingLaunch start) {
        return timed(start.launch(), 0, (double) start.steps() + 0.5);
    }

    private static EmitterLaunch timed(EmitterLaunch launch, double delaySteps, double steps) {
        return RecordCopies.with(
                launch, "timeRange", EmitterLaunch.TimeRange.once((float) (delaySteps * AuthoredEmitter.STEP), (float)
                        (steps * AuthoredEmitter.STEP)));
    }
}
