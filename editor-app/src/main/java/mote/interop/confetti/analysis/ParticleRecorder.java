package mote.interop.confetti.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.math.ColumnMath;
import mote.base.math.Quaternions;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.Force;
import mote.module.emission.BurstList;
import mote.module.emission.ConstantRate;
import mote.module.emission.SingleBurst;
import mote.module.force.Turbulence;
import mote.module.neighbor.NeighborForce;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SingleParticle;
import mote.spi.Column;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Rgba;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Records a sample of an emitter's particles. It simulates the same spawns three times: with no modules, as authored,
 * and under only the forces that Confetti will have.
 */
public final class ParticleRecorder {
    private static final int MIN_SAMPLES = 256;
    private static final int MAX_SAMPLES = 3072;

    /** Seconds over which a stream is sampled, at most. */
    private static final float MAX_RUN_SECONDS = 8;

    private final AuthoredEmitter source;
    private final EmissionRecording emission;
    private final float run;
    private final Vector3fc origin;
    private final SingleParticle particle = new SingleParticle();
    private final Map<Integer, ParticleSpawnState> spawnStates = new TreeMap<>();
    private EmissionPattern pattern = new SingleBurst(0);
    private int copies;

    private interface Observer {
        void observe(ParticleBlock block, int index);
    }

    public ParticleRecorder(AuthoredEmitter source, EmissionRecording emission) {
        this.source = source;
        this.emission = emission;
        origin = source.spawnsAtEmitter() ? source.placementAt(0).place() : new Vector3f();
        run = (float) Math.min(
                emission.isStream()
                        ? source.timing().cycleLength()
                        : emission.bursts().getLast().time()
                                + 2 * source.project().step(),
                Math.min(MAX_RUN_SECONDS, source.secondsToStop()));
        sample(MIN_SAMPLES);
        // Many particles show gaps and duplicates unless there are more sample points than live particles.
        if (2 * liveCount() > MIN_SAMPLES) {
            sample((int) Math.min(2 * liveCount(), MAX_SAMPLES));
        }
    }

    public List<ParticleSpawnState> spawnStates() {
        return List.copyOf(spawnStates.values());
    }

    /** About how many particles one emitter instance has alive. */
    public double liveCount() {
        double lifetime = spawnStates.values().stream()
                .mapToDouble(ParticleSpawnState::lifetime)
                .filter(Double::isFinite)
                .average()
                .orElse(0);
        double cycles = lifetime / source.timing().cycleLength();
        return emission.total()
                * (source.timing().loop()
                        ? Math.max(cycles, emission.isStream() ? 0 : 1)
                        : emission.isStream() ? Math.min(cycles, 1) : 1);
    }

    /**
     * Records each particle's life, leaving out those that become NaN. The forces are those that Confetti will apply,
     * in world space.
     */
    public List<ParticleRecording> recordings(List<ForceField> kept) {
        float longest = (float) spawnStates.values().stream()
                .mapToDouble(ParticleSpawnState::span)
                .max()
                .orElse(0);
        List<ParticleSamples> authored = record(asAuthored(longest), longest);
        List<ParticleSamples> plain = record(
                probe().withForces(Stream.concat(
                                impulses(),
                                kept.stream()
                                        .map(field ->
                                                new Force(field, Force.Mode.ACCELERATION, null, Force.Space.WORLD)))
                        .filter(ParticleRecorder::isSmooth)
                        .toList()),
                longest);
        List<ParticleRecording> recordings = new ArrayList<>();
        spawnStates.forEach((id, spawnState) -> {
            ParticleSamples recorded = authored.get(id);
            ParticleSamples expected = plain.get(id);
            if (!recorded.isEmpty() && !expected.isEmpty()) {
                recordings.add(recordingOf(spawnState, recorded, expected));
            }
        });
        return recordings.stream()
                .filter(recording ->
                        recording.place(1).isFinite() && recording.detour(1).isFinite())
                .toList();
    }

    private void sample(int wanted) {
        // Whole bursts are kept where possible, as some shapes lay particles out by their index in the burst.
        boolean isWhole = !emission.isStream()
                && emission.total() <= wanted
                && emission.bursts().getLast().time() < run;
        pattern = emission.isStream()
                ? new ConstantRate(wanted / run)
                : isWhole ? new BurstList(emission.bursts()) : new SingleBurst(wanted);
        copies = isWhole ? (int) Math.ceil(wanted / emission.total()) : 1;
        spawnStates.clear();
        Simulation simulation = probe().withForces(impulses().toList()).play(copies);
        observeSteps(
                simulation,
                (int) (run / source.project().step()) + 1,
                (block, index) -> spawnStates.computeIfAbsent(
                        block.id()[index], _ -> spawnStateOf(block, index, simulation.time())));
    }

    private ParticleSpawnState spawnStateOf(ParticleBlock block, int index, float time) {
        particle.load(block, index);
        float age = block.age()[index];
        Vector3f velocity = new Vector3f(particle.velocity);
        Column rotation = new Column(4, 1);
        Column spin = new Column(3, 1);
        ColumnMath.set(rotation, 0, particle.rotation);
        ColumnMath.set(spin, 0, particle.spin);
        // A particle is first observed at the end of the step in which it spawned.
        Quaternions.turn(rotation, spin, 0, -age, rotation, 0);
        return new ParticleSpawnState(
                new Vector3f(particle.shown)
                        .sub(velocity.mul(age, new Vector3f()))
                        .sub(origin),
                velocity,
                new Quaternionf(rotation.x()[0], rotation.y()[0], rotation.z()[0], rotation.w()[0]),
                new Vector3f(particle.spin),
                new Vector3f(particle.scale),
                new Rgba(particle.color[0], particle.color[1], particle.color[2], particle.color[3]),
                block.phase().x()[index],
                source.actualLifetime(
                        (block.canHold()
                                        ? block.unheldLifetime()
                                        : block.lifetime().x())
                                [index],
                        time - age));
    }

    private ParticleRecording recordingOf(
            ParticleSpawnState initial, ParticleSamples recorded, ParticleSamples expected) {
        boolean endedEarly = recorded.lastAge() < Math.min(expected.lastAge(), initial.span());
        // Rounding decides whether a particle is visible in its last step, so that too is taken from the recording.
        ParticleSpawnState spawnState = initial.withLifetime((float)
                (endedEarly
                        ? recorded.lastAge() + AuthoredEmitter.STEP
                        : Math.max(initial.lifetime(), recorded.lastAge() + AuthoredEmitter.STEP / 100)));
        return new ParticleRecording(spawnState, moment -> {
            float age = Math.min((float) moment * spawnState.span(), recorded.lastAge());
            float[] sample = recorded.at(age);
            float[] plain = expected.at(age);
            for (int component = 0; component < 3; component++) {
                sample[ParticleRecording.DETOUR + component] =
                        sample[ParticleRecording.POSITION + component] - plain[ParticleRecording.POSITION + component];
                sample[ParticleRecording.POSITION + component] -= origin.get(component);
                sample[ParticleRecording.VELOCITY + component] = plain[ParticleRecording.VELOCITY + component];
            }
            sample[ParticleRecording.AGE] = (float) moment * spawnState.span();

            return sample;
        });
    }

    /** Motions that Confetti has are left out, as they only offset where a particle is drawn. */
    private ProbeProject asAuthored(float lifetime) {
        Emitter emitter = source.emitter();
        ProbeProject probe = probe().withForces(
                        forces().filter(ParticleRecorder::isSmooth).toList())
                .with(
                        "motionBehaviorIds",
                        source.motions(emitter.motionBehaviorIds()).stream()
                                .filter(motion -> !source.confettiHas(motion.value()))
                                .map(Asset::id)
                                .toList())
                .with("visualBehaviorIds", emitter.visualBehaviorIds())
                .with("colliderIds", emitter.colliderIds())
                .with("speedOverLife", emitter.speedOverLife())
                .with("space", emitter.space());
        return source.isLocal() && !emission.isStream() ? probe.withKeyframedMotion(run + lifetime) : probe;
    }

    /** White noise would only blur the difference between two runs, and neighbours depend on the sample's size. */
    private static boolean isSmooth(Force force) {
        return !(force.field() instanceof NeighborForce)
                && !(force.field() instanceof Turbulence && force.applyMode() == Force.Mode.ACCELERATION);
    }

    /** Impulses come first, so that they have the same index in every run, and so the same random numbers. */
    private Stream<Force> forces() {
        return source.forces(source.emitter().forceFieldIds()).stream()
                .map(Asset::value)
                .sorted(Comparator.comparing(force -> force.applyMode() != Force.Mode.IMPULSE));
    }

    private Stream<Force> impulses() {
        return forces().filter(force -> force.applyMode() == Force.Mode.IMPULSE);
    }

    private ProbeProject probe() {
        return new ProbeProject(source, pattern, run).withPhases();
    }

    /** Returns the samples by particle id. */
    private List<ParticleSamples> record(ProbeProject probe, float longest) {
        List<ParticleSamples> all = IntStream.rangeClosed(
                        0, spawnStates.keySet().stream().reduce(-1, Math::max))
                .mapToObj(id -> new ParticleSamples(Optional.ofNullable(spawnStates.get(id))
                        .map(ParticleSpawnState::span)
                        .orElse(0f)))
                .toList();
        Simulation simulation = probe.play(copies);
        ParticleStore store = simulation.contents().stores().getFirst();
        observeSteps(simulation, (int) ((run + longest) / AuthoredEmitter.STEP) + 2, (block, index) -> {
            int id = block.id()[index];
            if (id < all.size() && all.get(id).isDue(block.age()[index])) {
                store.load(block, index, particle);
                all.get(id).add(particle, block.age()[index] / block.lifetime().x()[index]);
            }
        });
        return all;
    }

    private static void observeSteps(Simulation simulation, int steps, Observer observer) {
        ParticlePool pool = simulation.contents().stores().getFirst().pool();
        for (int step = 0; step < steps && !simulation.isFinished(); step++) {
            simulation.step();
            for (ParticleBlock block : pool.blocks()) {
                for (int i = block.start(); i < block.end(); i++) {
                    observer.observe(block, i);
                }
            }
        }
    }
}
