package mote.preset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mote.base.cache.TableCache;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.render.build.BoundingBox;
import mote.render.build.CameraView;
import mote.render.build.ElementListBuilder;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.PlaybackSimulator;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.Deformation;
import mote.simulation.particle.InstanceSettings;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import mote.testing.Symmetries;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every preset, however a game uses it. */
class PresetInstancesTest {
    private static final int STEPS = 45;

    static List<String> names() {
        return Presets.names();
    }

    /** GPU emitters only record their spawns here. Their particles are checked where there is a context. */
    private static Simulation simulation(String name, Project project) {
        return simulation(name, project, WorkerPool.SINGLE_THREADED);
    }

    private static Simulation simulation(String name, Project project, WorkerPool workers) {
        Simulation simulation = new Simulation(
                project,
                ParsedPresets.assets(name),
                workers,
                new TableCache(),
                new GpuCapabilities(true, true, GpuCapabilities.MAX_PARTICLES));
        simulation.keepPreviousStep();
        return simulation;
    }

    private static EffectInstance play(Simulation simulation, long seed) {
        EffectInstance instance = simulation.play(0, 0);
        instance.setSeed(seed);
        return instance;
    }

    /** Returns its particles in the world, by emitter and id. */
    private static Map<Long, Vector3f> positions(EffectInstance instance) {
        Map<Long, Vector3f> positions = new TreeMap<>();
        SingleParticle particle = new SingleParticle();
        for (PlaybackSimulator playback : instance.playbacks()) {
            for (ParticleStore store : playback.stores()) {
                try (StoreView shown = new StoreView().open(store, 0)) {
                    store.pool().forEachRun((_, block, start, end) -> {
                        for (int i = start; i < end; i++) {
                            shown.load(block, i, particle);
                            playback.playback().motion.deformation().apply(particle);
                            positions.put(store.pool().idOf(block, i), new Vector3f(particle.shown));
                        }
                    });
                }
            }
        }
        return positions;
    }

    /** Collisions and flocks make a few particles depend on the last bits, so one in twenty may differ. */
    private static void assertAlike(Map<Long, Vector3f> found, Map<Long, Vector3f> wanted, float metres) {
        long alike = wanted.entrySet().stream()
                .filter(entry -> found.containsKey(entry.getKey())
                        && found.get(entry.getKey()).distance(entry.getValue()) <= metres)
                .count();
        assertThat((double) alike)
                .as("particles within %s m, of %d and %d", metres, found.size(), wanted.size())
                .isGreaterThanOrEqualTo(0.95 * Math.max(found.size(), wanted.size()));
    }

    @ParameterizedTest
    @MethodSource("names")
    void placingAnInstanceDoesJustThatToItsParticles(String name) {
        Random random = new Random(name.hashCode());
        // A 2D effect stays in its plane.
        float depth = ParsedPresets.project(name).plane() == null ? 1 : 0;
        Matrix4f moved = new Matrix4f()
                .translate(random.nextFloat(-9, 9), random.nextFloat(-9, 9), depth * random.nextFloat(-9, 9))
                .scale(random.nextFloat(0.5f, 4));
        Matrix4f turned = new Matrix4f(moved)
                .rotateXYZ(depth * random.nextFloat(6), depth * random.nextFloat(6), random.nextFloat(6))
                .scale(-1, 1, random.nextFloat(0.5f, 1));

        Project project = Symmetries.withShortPrewarming(ParsedPresets.project(name));
        assertIsPlaced(simulation(name, project), moved);
        assertIsPlaced(simulation(name, Symmetries.withForcesInTheEffect(project)), turned);
    }

    private static void assertIsPlaced(Simulation simulation, Matrix4f matrix) {
        EffectInstance plain = play(simulation, 3);
        EffectInstance placed = play(simulation, 3);
        placed.settings.destination.set(matrix.get(new float[16]));
        for (int step = 1; step <= STEPS; step++) {
            simulation.step();
            if (step % 15 == 3) {
                Map<Long, Vector3f> wanted = positions(plain);
                wanted.values().forEach(matrix::transformPosition);
                assertAlike(positions(placed), wanted, 0.02f);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void anInstanceAloneEqualsItselfBesideOthersToTheBit(String name) {
        Simulation alone = simulation(name, ParsedPresets.project(name));
        Simulation crowded = simulation(name, ParsedPresets.project(name));
        EffectInstance earlier = play(crowded, 1);
        play(crowded, 2).settings.destination.moveTo(0.1f, 0, 0);
        IntStream.range(0, 7).forEach(_ -> crowded.step());
        earlier.kill();
        play(alone, 3);
        play(crowded, 3).settings.layers = 2;
        for (int step = 0; step < 20; step++) {
            alone.step();
            crowded.step();
        }

        assertThat(drawn(crowded, 2)).isEqualTo(drawn(alone, 1));
    }

    @ParameterizedTest
    @MethodSource("names")
    void aCrowdIsSteppedAndDrawnToTheSameBitsOnAnyNumberOfThreads(String name) {
        try (WorkerPool workers = new WorkerPool(3)) {
            assertThat(drawn(crowd(name, workers), 1)).isEqualTo(drawn(crowd(name, WorkerPool.SINGLE_THREADED), 1));
        }
    }

    private static Simulation crowd(String name, WorkerPool workers) {
        Simulation simulation = simulation(name, Symmetries.withShortPrewarming(ParsedPresets.project(name)), workers);
        // Enough for four groups, which is the least that threads share out.
        for (int i = 0; i < 49; i++) {
            InstanceSettings settings = play(simulation, i).settings;
            settings.destination.moveTo(i, 0, -i);
            settings.quality = 0.05f;
        }
        IntStream.range(0, 12).forEach(_ -> simulation.advance(1.0 / 50, 1));
        return simulation;
    }

    private static float[] drawn(Simulation simulation, int layers) {
        ElementList list = new ElementList();
        new ElementListBuilder(simulation).fill(list, CameraView.of(Viewpoint.CONFETTI), layers, _ -> true);
        return Arrays.copyOf(list.array(), list.size());
    }

    /** The carrier swerves at up to 7 m/s. Frames of 1/30 s cut its corners by 3 mm. */
    @ParameterizedTest
    @MethodSource("names")
    void aMovingInstanceIsTheSameWithinThreeCentimetresAtAnyFrameRate(String name) {
        Map<Long, Vector3f> atSixty = carried(name, 60);

        assertAlike(carried(name, 30), atSixty, 0.03f);
        assertAlike(carried(name, 144), atSixty, 0.03f);
    }

    private static Map<Long, Vector3f> carried(String name, int frameRate) {
        Simulation simulation = simulation(name, ParsedPresets.project(name));
        EffectInstance instance = play(simulation, 3);
        // It starts at rest, since an effect begins wherever the frame of its first step puts it.
        for (int frame = 1; frame <= frameRate * 2 / 3; frame++) {
            double time = Math.max((double) frame / frameRate - 0.1, 0);
            instance.settings.destination.moveTo(
                    (float) (6 * time * time), 0, (float) (0.5 - 0.5 * Math.cos(4 * time)));
            simulation.advance(1.0 / frameRate, 1);
        }
        return positions(instance);
    }

    @ParameterizedTest
    @MethodSource("names")
    void whatStandsStillUntilAStopMovesWithTheInstance(String name) {
        assertThat(ParsedPresets.project(name).assets().particleEmitterDescriptors())
                .filteredOn(emitter -> emitter.value().holdUntilStopped() != null
                        && emitter.value().forceFieldIds().isEmpty())
                .filteredOn(emitter -> emitter.value().space() != Emitter.Space.LOCAL)
                .extracting(Asset::name)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("names")
    void stoppingFinishesIt(String name) {
        Simulation simulation = simulation(name, ParsedPresets.project(name));
        EffectInstance instance = play(simulation, 3);
        instance.seek(0.5);
        instance.stop();
        instance.seek(30);
        simulation.step();

        assertThat(instance.isFinished()).isTrue();
        assertThat(List.of(simulation.particleCount(), simulation.emitterCount(), simulation.pathPointCount()))
                .containsOnly(0);
    }

    @ParameterizedTest
    @MethodSource("names")
    void boundsHoldAllThatIsDrawn(String name) {
        Simulation simulation = simulation(name, ParsedPresets.project(name));
        EffectInstance instance = play(simulation, 3);
        instance.settings.destination.scaleTo(-2, 1.5f, 1);
        ElementListBuilder builder = new ElementListBuilder(simulation);
        ElementList list = new ElementList();
        for (int frame = 1; frame <= 40; frame++) {
            instance.settings.destination.moveTo(frame * 0.3f, 2, 0);
            instance.settings.destination.turnTo(0, (float) Math.sin(frame * 0.02), 0, (float) Math.cos(frame * 0.02));
            simulation.advance(1.0 / 47, 1);
            if (frame % 8 == 2) {
                builder.fill(list, Viewpoint.of(ParsedPresets.project(name)), _ -> true);
                list.runs()
                        .forEach(run -> assertInside(
                                list, run, instance.settings.destination.deformation(), builder.boundsOf(instance)));
            }
        }
    }

    /** Every element starts with a position: that of a vertex, or of the middle of a sprite or a mesh. */
    private static void assertInside(ElementList list, ElementList.Run run, Deformation deformation, BoundingBox box) {
        assertThat(box.isEmpty()).isFalse();
        float[] point = new float[3];
        Vector3f min = new Vector3f(box.min().x(), box.min().y(), box.min().z());
        Vector3f max = new Vector3f(box.max().x(), box.max().y(), box.max().z());
        float outside = 0;
        for (int element = 0; element < run.count(); element++) {
            System.arraycopy(list.array(), run.first() + element * Element.STRIDE, point, 0, 3);
            deformation.apply(point);
            outside = Math.max(outside, new Vector3f(point).max(min).min(max).distance(point[0], point[1], point[2]));
        }
        assertThat(outside).isLessThan(1e-4f);
    }
}
