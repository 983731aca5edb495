package mote.lowering.study;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mote.format.Defaults;
import mote.generator.Constant;
import mote.particle.Crew;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Effect;
import mote.project.Emitter;
import mote.project.Force;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Pose;
import mote.project.Spawner;
import mote.schema.Records;
import mote.simulation.Simulation;
import mote.spi.EmissionPattern;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** A project that holds one emitter, stripped to what a question about it needs. It starts with nothing acting. */
final class Probe {
    /** How many still poses stand in for the launch's keys and groups. */
    private static final int POSES = 64;

    private final Subject subject;
    private final Defaults defaults;
    private final float seconds;
    private Library library;
    private Emitter emitter;
    private Launch launch;

    /** It emits for some seconds, turning and scaling as its launch does, but staying where that starts. */
    Probe(Subject subject, EmissionPattern pattern, float seconds) {
        this.subject = subject;
        this.seconds = seconds;
        defaults = new Defaults(subject.schema());
        library = Records.with(subject.project().assets(), Library.PATTERNS, List.of(Asset.of(0, "", pattern)));
        emitter = Records.with(
                defaults.of(Emitter.class),
                Map.of(
                        "dialect",
                        Dialect.MOTE,
                        "particleSpawnerId",
                        subject.emitter().particleSpawnerId(),
                        "renderConfiguration",
                        subject.emitter().renderConfiguration(),
                        "motionStateInheritance",
                        new Emitter.Inheritance(
                                subject.isPlaced(),
                                0,
                                true,
                                subject.emitter().motionStateInheritance().angularVelocityFactor()),
                        "capacity",
                        Integer.MAX_VALUE));
        Vec3 spin = subject.launch().source().initialMotionState().angularVelocity();
        launch = Records.with(
                defaults.of(Launch.class),
                Map.of(
                        "emitterDescriptorId",
                        subject.asset().id(),
                        "timeRange",
                        new Launch.TimeRange(0, seconds, false, 0),
                        "initialMotionState",
                        new Launch.MotionState(Vec3.ZERO, Vec3.ZERO, new Rotation(0, 0, 0), spin),
                        "keys",
                        poses(seconds, false)));
    }

    Probe with(String key, @Nullable Object value) {
        emitter = Records.with(emitter, key, value);
        return this;
    }

    Probe withForces(List<Force> forces) {
        List<Integer> ids = IntStream.range(0, forces.size()).boxed().toList();
        library = Records.with(
                library,
                Library.FORCES,
                ids.stream().map(id -> Asset.of(id, "", forces.get(id))).toList());
        return with("forceFieldIds", ids);
    }

    /** Its particles are plain, and live for some seconds. */
    Probe bearingBlanks(float lifetime) {
        Spawner spawner =
                Records.with(defaults.of(Spawner.class), "lifetimeAttributeGenerator", new Constant<>(lifetime));
        library = Records.with(library, Library.SPAWNERS, List.of(Asset.of(emitter.particleSpawnerId(), "", spawner)));
        return this;
    }

    /** It goes where its keys take it, for some seconds. */
    Probe travelling(float span) {
        launch = Records.with(launch, "keys", poses(span, true));
        return this;
    }

    /** It is also moved by its launch's own velocity, forces and motions. */
    Probe selfPropelled() {
        Launch source = subject.launch().source();
        launch = Records.with(
                travelling(seconds).launch,
                Map.of(
                        "initialMotionState",
                                Records.with(
                                        launch.initialMotionState(),
                                        "linearVelocity",
                                        source.initialMotionState().linearVelocity()),
                        "forceFieldIds", source.forceFieldIds(),
                        "motionBehaviorIds", source.motionBehaviorIds()));
        return this;
    }

    Simulation play(int copies) {
        Effect effect =
                Records.with(defaults.of(Effect.class), "emitterSpawnContexts", Collections.nCopies(copies, launch));
        Library assets = Records.with(
                library,
                Map.of(
                        Library.EMITTERS, List.of(Asset.of(subject.asset().id(), "", emitter)),
                        Library.EFFECTS, List.of(Asset.of(0, "", effect))));
        Simulation simulation =
                new Simulation(Records.with(subject.project(), "assets", assets), subject.assets(), Crew.SOLO);
        simulation.play(0, 0);
        return simulation;
    }

    private List<Pose> poses(float span, boolean travels) {
        return IntStream.rangeClosed(0, subject.isKeyed() ? POSES : 0)
                .mapToObj(key -> {
                    float time = span * key / POSES;
                    Stand stand = subject.standAt(time);
                    return new Pose(
                            time,
                            Vectors.rounded((travels ? stand : subject.standAt(0)).place()),
                            Vectors.angles(stand.turn()),
                            stand.size(),
                            Pose.Pace.CONSTANT);
                })
                .toList();
    }
}
