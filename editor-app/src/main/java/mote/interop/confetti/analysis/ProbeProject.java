package mote.interop.confetti.analysis;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mote.kernel.schema.RecordCopies;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Force;
import mote.model.project.Spawner;
import mote.model.project.TransformKeyframe;
import mote.module.generator.Constant;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.spi.EmissionPattern;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A project that holds one emitter, stripped to what a measurement needs. It starts without forces or behaviours. */
final class ProbeProject {
    /** How many constant keyframes stand in for the launch's keyframes and groups. */
    private static final int KEYFRAMES = 64;

    private final AuthoredEmitter sourceEmitter;
    private final DefaultValues defaults;
    private final float seconds;
    private AssetLibrary library;
    private Emitter emitter;
    private EmitterLaunch launch;
    private @Nullable Float stopTime;

    /**
     * The emitter runs for some seconds, rotating and scaling as its launch does, but staying at its start position.
     */
    ProbeProject(AuthoredEmitter source, EmissionPattern pattern, float seconds) {
        this.sourceEmitter = source;
        this.seconds = seconds;
        defaults = new DefaultValues(source.schema());
        library =
                RecordCopies.with(source.project().assets(), AssetLibrary.PATTERNS, List.of(Asset.of(0, "", pattern)));
        emitter = RecordCopies.with(
                defaults.of(Emitter.class),
                Map.of(
                        "dialect",
                        DialectSelector.NATIVE,
                        "particleSpawnerId",
                        source.emitter().particleSpawnerId(),
                        "renderConfiguration",
                        source.emitter().renderConfiguration(),
                        "motionStateInheritance",
                        new Emitter.Inheritance(
                                source.spawnsAtEmitter(),
                                0,
                                true,
                                source.emitter().motionStateInheritance().angularVelocityFactor()),
                        "capacity",
                        Integer.MAX_VALUE));
        Vec3 spin = source.launch().source().initialMotionState().angularVelocity();
        launch = RecordCopies.with(
                defaults.of(EmitterLaunch.class),
                Map.of(
                        "emitterDescriptorId",
                        source.asset().id(),
                        "timeRange",
                        EmitterLaunch.TimeRange.once(0, seconds),
                        "initialMotionState",
                        new EmitterLaunch.MotionState(Vec3.ZERO, Vec3.ZERO, new Rotation(0, 0, 0), spin),
                        "keys",
                        keyframes(seconds, false)));
    }

    ProbeProject with(String key, @Nullable Object value) {
        emitter = RecordCopies.with(emitter, key, value);
        return this;
    }

    ProbeProject withForces(List<Force> forces) {
        List<Integer> ids = IntStream.range(0, forces.size()).boxed().toList();
        library = RecordCopies.with(
                library,
                AssetLibrary.FORCES,
                ids.stream().map(id -> Asset.of(id, "", forces.get(id))).toList());
        return with("forceFieldIds", ids);
    }

    /** Holds the particles as authored, and spawns them at the authored point of the emitter's life. */
    ProbeProject withPhases() {
        Float hold = sourceEmitter.hold();
        if (hold != null && Double.isFinite(sourceEmitter.secondsToStop())) {
            stopTime = (float) sourceEmitter.secondsToStop();
        }
        if (sourceEmitter.span().isPastDuration()) {
            launch = RecordCopies.with(
                    launch, "timeRange", RecordCopies.with(EmitterLaunch.TimeRange.once(0, 0), "untilStopped", true));
        }
        return with("holdUntilStopped", hold);
    }

    /** Gives the particles default attributes and a lifetime in seconds. */
    ProbeProject withPlainParticles(float lifetime) {
        Spawner spawner =
                RecordCopies.with(defaults.of(Spawner.class), "lifetimeAttributeGenerator", new Constant<>(lifetime));
        library = RecordCopies.with(
                library, AssetLibrary.SPAWNERS, List.of(Asset.of(emitter.particleSpawnerId(), "", spawner)));
        return this;
    }

    /** Moves the emitter along its keyframes, for some seconds. */
    ProbeProject withKeyframedMotion(float span) {
        launch = RecordCopies.with(launch, "keys", keyframes(span, true));
        return this;
    }

    /** Also moves the emitter by its launch's own velocity, forces and motions. */
    ProbeProject withOwnMotion() {
        EmitterLaunch source = sourceEmitter.launch().source();
        launch = RecordCopies.with(
                withKeyframedMotion(seconds).launch,
                Map.of(
                        "initialMotionState",
                                RecordCopies.with(
                                        launch.initialMotionState(),
                                        "linearVelocity",
                                        source.initialMotionState().linearVelocity()),
                        "forceFieldIds", source.forceFieldIds(),
                        "motionBehaviorIds", source.motionBehaviorIds()));
        return this;
    }

    Simulation play(int copies) {
        Effect effect = Effect.of(Collections.nCopies(copies, launch));
        Effect.Nested nested =
                new Effect.Nested(1, 0, List.of(sourceEmitter.effectPlacement().toKeyframe(0)), stopTime);
        List<Asset<Effect>> effects = sourceEmitter.start().enclosing().isNested()
                ? List.of(
                        Asset.of(0, "", RecordCopies.with(Effect.of(List.of()), "innerEffects", List.of(nested))),
                        Asset.of(1, "", effect))
                : List.of(Asset.of(0, "", effect));
        AssetLibrary assets = RecordCopies.with(
                library,
                Map.of(
                        AssetLibrary.EMITTERS,
                        List.of(Asset.of(sourceEmitter.asset().id(), "", emitter)),
                        AssetLibrary.EFFECTS,
                        effects));
        Simulation simulation = new Simulation(
                RecordCopies.with(sourceEmitter.project(), "assets", assets),
                sourceEmitter.assets(),
                WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        return simulation;
    }

    /** They are relative to its nested effect, which stays as it starts. */
    private List<TransformKeyframe> keyframes(float span, boolean travels) {
        EmitterPlacement intoEffect = sourceEmitter.effectPlacement().inverse();
        return IntStream.rangeClosed(0, sourceEmitter.hasKeyframes() ? KEYFRAMES : 0)
                .mapToObj(key -> {
                    float time = span * key / KEYFRAMES;
                    EmitterPlacement placement = sourceEmitter.placementAt(time);
                    Vector3fc place = (travels ? placement : sourceEmitter.placementAt(0)).place();
                    return new EmitterPlacement(place, placement.turn(), placement.size())
                            .within(intoEffect)
                            .toKeyframe(time);
                })
                .toList();
    }
}
