package mote.lowering.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.crowd.Social;
import mote.dialect.mote.Store;
import mote.emission.BurstList;
import mote.emission.ConstantRate;
import mote.emission.SingleBurst;
import mote.force.Turbulence;
import mote.math.Columns;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Body;
import mote.project.Asset;
import mote.project.Emitter;
import mote.project.Force;
import mote.simulation.Simulation;
import mote.spi.Column;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Rgba;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Records a sample of an emitter's particles. It plays the same births three times: with nothing acting, as authored,
 * and under only the forces that Confetti will have.
 */
public final class Recorder {
    private static final int FEWEST = 256;
    private static final int MOST = 3072;

    /** Seconds over which a stream is sampled, at most. */
    private static final float LONGEST_RUN = 8;

    private final Subject subject;
    private final Output output;
    private final float run;
    private final Vector3fc origin;
    private final Body body = new Body();
    private final Map<Integer, Birth> births = new TreeMap<>();
    private EmissionPattern pattern = new SingleBurst(0);
    private int copies;

    private interface Observer {
        void see(Block block, int index);
    }

    public Recorder(Subject subject, Output output) {
        this.subject = subject;
        this.output = output;
        origin = subject.isPlaced() ? subject.standAt(0).place() : new Vector3f();
        run = (float) Math.min(
                output.isStream()
                        ? subject.timing().round()
                        : output.bursts().getLast().time()
                                + 2 * subject.project().step(),
                LONGEST_RUN);
        sample(FEWEST);
        // A crowd shows gaps and doubles unless there are more points to pick from than particles alive.
        if (2 * crowd() > FEWEST) {
            sample((int) Math.min(2 * crowd(), MOST));
        }
    }

    public List<Birth> births() {
        return List.copyOf(births.values());
    }

    /** About how many particles one running copy has alive. */
    public double crowd() {
        double lifetime = births.values().stream()
                .mapToDouble(Birth::lifetime)
                .filter(Double::isFinite)
                .average()
                .orElse(0);
        double rounds = lifetime / subject.timing().round();
        return output.total()
                * (subject.timing().loop()
                        ? Math.max(rounds, output.isStream() ? 0 : 1)
                        : output.isStream() ? Math.min(rounds, 1) : 1);
    }

    /** Those that turn out NaN are left out. The forces are what Confetti will apply, in the world's space. */
    public List<Life> lives(List<ForceField> kept) {
        float longest =
                (float) births.values().stream().mapToDouble(Birth::span).max().orElse(0);
        List<Sightings> authored = follow(asAuthored(longest), longest);
        List<Sightings> plain = follow(
                probe().withForces(Stream.concat(
                                impulses(), kept.stream().map(field -> new Force(field, Force.Mode.ACCELERATION, null)))
                        .filter(Recorder::isSmooth)
                        .toList()),
                longest);
        List<Life> lives = new ArrayList<>();
        births.forEach((id, birth) -> {
            Sightings seen = authored.get(id);
            Sightings expected = plain.get(id);
            if (!seen.isEmpty() && !expected.isEmpty()) {
                lives.add(lifeOf(birth, seen, expected));
            }
        });
        return lives.stream()
                .filter(life -> life.place(1).isFinite() && life.detour(1).isFinite())
                .toList();
    }

    private void sample(int wanted) {
        // Whole bursts are kept where they can be, as some shapes lay particles out by their place in one.
        boolean isWhole = !output.isStream()
                && output.total() <= wanted
                && output.bursts().getLast().time() < run;
        pattern = output.isStream()
                ? new ConstantRate(wanted / run)
                : isWhole ? new BurstList(output.bursts()) : new SingleBurst(wanted);
        copies = isWhole ? (int) Math.ceil(wanted / output.total()) : 1;
        births.clear();
        Simulation simulation = probe().withForces(impulses().toList()).play(copies);
        watch(
                simulation,
                (int) (run / subject.project().step()) + 1,
                (block, index) -> births.computeIfAbsent(block.id()[index], _ -> birthOf(block, index)));
    }

    private Birth birthOf(Block block, int index) {
        body.load(block, index);
        float age = block.age()[index];
        Vector3f velocity = new Vector3f(body.velocity);
        Column rotation = new Column(4, 1);
        Column spin = new Column(3, 1);
        Columns.set(rotation, 0, body.rotation);
        Columns.set(spin, 0, body.spin);
        // It is first seen after the rest of the step in which it was born.
        Quaternions.turn(rotation, spin, -age, 0);
        return new Birth(
                new Vector3f(body.shown).sub(velocity.mul(age, new Vector3f())).sub(origin),
                velocity,
                new Quaternionf(rotation.x()[0], rotation.y()[0], rotation.z()[0], rotation.w()[0]),
                new Vector3f(body.spin),
                new Vector3f(body.scale),
                new Rgba(body.color[0], body.color[1], body.color[2], body.color[3]),
                block.phase().x()[index],
                block.lifetime().x()[index]);
    }

    private Life lifeOf(Birth born, Sightings seen, Sightings expected) {
        boolean endedEarly = seen.lastAge() < Math.min(expected.lastAge(), born.span());
        // Rounding decides whether a particle is seen in the step that ends its life, so that too is taken from what
        // was seen.
        Birth birth = born.living((float)
                (endedEarly
                        ? seen.lastAge() + Subject.STEP
                        : Math.max(born.lifetime(), seen.lastAge() + Subject.STEP / 100)));
        return new Life(birth, moment -> {
            float age = Math.min((float) moment * birth.span(), seen.lastAge());
            float[] station = seen.at(age);
            float[] plain = expected.at(age);
            for (int lane = 0; lane < 3; lane++) {
                station[Life.DETOUR + lane] = station[Life.PLACE + lane] - plain[Life.PLACE + lane];
                station[Life.PLACE + lane] -= origin.get(lane);
                station[Life.VELOCITY + lane] = plain[Life.VELOCITY + lane];
            }
            station[Life.AGE] = (float) moment * birth.span();
            station[Life.LIVED] = station[Life.AGE] / born.lifetime();
            return station;
        });
    }

    /** Motions that Confetti has are left out, as they only add to where a particle is shown. */
    private Probe asAuthored(float lifetime) {
        Emitter emitter = subject.emitter();
        Probe probe = probe().withForces(forces().filter(Recorder::isSmooth).toList())
                .with(
                        "motionBehaviorIds",
                        subject.motions(emitter.motionBehaviorIds()).stream()
                                .filter(motion -> !subject.confettiHas(motion.value()))
                                .map(Asset::id)
                                .toList())
                .with("visualBehaviorIds", emitter.visualBehaviorIds())
                .with("colliderIds", emitter.colliderIds())
                .with("speedOverLife", emitter.speedOverLife())
                .with("space", emitter.space());
        return subject.isLocal() && !output.isStream() ? probe.travelling(run + lifetime) : probe;
    }

    /** White noise would only blur the difference between two playings, and neighbours depend on the sample's size. */
    private static boolean isSmooth(Force force) {
        return !(force.field() instanceof Social)
                && !(force.field() instanceof Turbulence && force.applyMode() == Force.Mode.ACCELERATION);
    }

    /** Impulses come first, so that they have the same place in every playing, and so the same randomness. */
    private Stream<Force> forces() {
        return subject.forces(subject.emitter().forceFieldIds()).stream()
                .map(Asset::value)
                .sorted(Comparator.comparing(force -> force.applyMode() != Force.Mode.IMPULSE));
    }

    private Stream<Force> impulses() {
        return forces().filter(force -> force.applyMode() == Force.Mode.IMPULSE);
    }

    private Probe probe() {
        return new Probe(subject, pattern, run);
    }

    /** By particle id. */
    private List<Sightings> follow(Probe probe, float longest) {
        List<Sightings> all = IntStream.rangeClosed(0, births.keySet().stream().reduce(-1, Math::max))
                .mapToObj(id -> new Sightings(
                        Optional.ofNullable(births.get(id)).map(Birth::span).orElse(0f)))
                .toList();
        Simulation simulation = probe.play(copies);
        Store store = simulation.stores().getFirst();
        watch(simulation, (int) ((run + longest) / Subject.STEP) + 2, (block, index) -> {
            int id = block.id()[index];
            if (id < all.size() && all.get(id).isDue(block.age()[index])) {
                store.load(block, index, body);
                all.get(id).add(body);
            }
        });
        return all;
    }

    private static void watch(Simulation simulation, int steps, Observer observer) {
        for (int step = 0; step < steps && !simulation.isFinished(); step++) {
            simulation.step();
            for (Block block : simulation.stores().getFirst().pool().blocks()) {
                for (int i = 0; i < block.count(); i++) {
                    observer.see(block, i);
                }
            }
        }
    }
}
