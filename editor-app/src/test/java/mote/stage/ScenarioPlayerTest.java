package mote.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import mote.app.AppServices;
import mote.app.EventSchedule;
import mote.bake.BakeSource;
import mote.bake.Staging;
import mote.base.cache.TableCache;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.simulation.SimulationSnapshot;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.spi.Vec3;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioPlayerTest {
    private static final String MANNEQUIN = "modelId: 0, animation: 'Cast', loop: false";

    @ParameterizedTest
    @ValueSource(strings = {"Line", "Arc"})
    void aProjectileLeavesTheHandAtItsSpeedAndTheImpactStartsOnTheTarget(String motion) {
        ScenarioPlayer player = play(project("""
                target: [0, 1, 10], steps: [{effectId: 0, socket: 'RightHand', stopAfter: 0.5},
                  {effectId: 0, motion: '%s', speed: 20, height: 3}, {effectId: 0, delay: 0.1}]""".formatted(motion)));
        Vec3 hand = player.stageAt(0.5).bone("RightHand").orElseThrow().position();
        Vec3 target = new Vec3(0, 1, 10);
        double flight = player.played().get(1).plan().events().stopTime();
        assertThat(flight).isCloseTo(target.minus(hand).length() / 20, within(1 / 120.0));

        player.seek(0.5, () -> {});
        assertThat(particles(player))
                .singleElement()
                .satisfies(at -> assertThat(at.minus(hand).length()).isLessThan(1e-4f));
        player.seek(0.5 + flight / 2, () -> {});
        Vec3 middle = player.played().get(1).plan().path().apply(flight / 2).position();
        assertThat(middle.y()).isCloseTo((hand.y() + 1) / 2 + (motion.equals("Arc") ? 3 : 0), within(1e-4f));
        player.seek(0.5 + flight + 0.09, () -> {});
        assertThat(player.played()).map(played -> played.instance().isStopped()).containsExactly(true, true, false);
        assertThat(particles(player)).hasSize(2);
        player.seek(0.5 + flight + 0.11, () -> {});
        assertThat(particles(player).subList(1, 3)).allSatisfy(at -> ParticleState.assertNear(at, 0, 1, 10, 1e-4));
    }

    @Test
    void aSnapshotAndAnyRouteToATimeGiveTheSameBits() {
        Project project = project(
                "copies: 20, steps: [{effectId: 0, motion: 'Circle', stopAfter: 0.3}, {effectId: 0, delay: 0.2, motion: 'Arc'}]");
        ScenarioPlayer direct = play(project);
        direct.seek(0.75, () -> {});
        ScenarioPlayer scrubbed = play(project);
        scrubbed.seek(0.411, () -> {});
        SimulationSnapshot snapshot = scrubbed.simulation().snapshot();
        scrubbed.seek(3, () -> {});
        assertThat(scrubbed.stepsTo(0.75)).isNegative();
        scrubbed.simulation().restore(snapshot);
        scrubbed.seek(0.75, () -> {});

        assertThat(particles(scrubbed)).hasSize(40).doesNotHaveDuplicates().isEqualTo(particles(direct));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1})
    void particlesComeToRestOnAPropAndNotOnTheFloorBeneath(float particleSize) {
        Project project = TestProject.singleEmitter()
                .burst(50)
                .shape("type: 'RandomSphere', radius: 0.5")
                .initial("scale", "[0.2, 0.2, 0.2]")
                .force("type: 'Directional', direction: [0, -1, 0], strength: 10")
                .collider("type: 'Scenery', restitution: 0.2, particleSize: " + particleSize)
                .launched("initialMotionState: {position: [5, 4, 0]}")
                .owner()
                .asset(AssetLibrary.MODELS, "path: 'builtin:cube'")
                .asset(AssetLibrary.STAGE_MODELS, "modelId: 0, position: [5, 1, 0], rotation: [0, 30, 0], scale: 2")
                .asset(AssetLibrary.SCENARIOS, "steps: [{effectId: 0}]")
                .root("stage: {floor: true}")
                .project();
        ScenarioPlayer player = play(project);
        player.seek(3, () -> {});

        assertThat(particles(player))
                .hasSize(50)
                .allSatisfy(at -> assertThat(at.y()).isCloseTo(2 + 0.1f * particleSize, within(2e-3f)));
    }

    @Test
    void theTreeFindsWhatTestingEveryTriangleDoes() {
        SplittableRandom random = new SplittableRandom(4);
        float[] corners = new float[9 * 203];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = (float) (i % 9 < 3 ? random.nextDouble(-3, 3) : corners[i - 3] + random.nextDouble(-1, 1));
        }
        TriangleTree tree = new TriangleTree(corners);
        List<TriangleTree> singles = IntStream.range(0, corners.length / 9)
                .mapToObj(i -> new TriangleTree(Arrays.copyOfRange(corners, 9 * i, 9 * i + 9)))
                .toList();
        Supplier<Vector3f> point =
                () -> new Vector3f().set(random.nextDouble(-3, 3), random.nextDouble(-3, 3), random.nextDouble(-3, 3));
        int hits = 0;
        for (int trial = 0; trial < 300; trial++) {
            Vector3f from = point.get();
            Vector3f move = point.get();
            float radius = trial % 2 * 0.2f;
            float found = tree.sweep(from, move, radius, 1, new Vector3f());
            assertThat((double) found)
                    .isEqualTo(singles.stream()
                            .mapToDouble(single -> single.sweep(from, move, radius, 1, new Vector3f()))
                            .min()
                            .orElseThrow());
            hits += found < 1 ? 1 : 0;
        }
        assertThat(hits).isBetween(50, 250);
    }

    private static Project project(String scenario) {
        return TestProject.singleEmitter()
                .with("space: 'Local'")
                .owner()
                .asset(AssetLibrary.MODELS, "path: 'builtin:mannequin'")
                .asset(AssetLibrary.STAGE_MODELS, MANNEQUIN)
                .asset(AssetLibrary.SCENARIOS, scenario)
                .project();
    }

    private static ScenarioPlayer play(Project project) {
        return new BakeSource(
                        project,
                        AppServices.load("").newAssetLoader().load(project, Path.of("")),
                        null,
                        Map.of(),
                        Set.of(),
                        new Staging(Staging.Use.HIDDEN, 0, 0))
                .start(WorkerPool.SINGLE_THREADED, new TableCache(), GpuCapabilities.NONE, EventSchedule.NONE);
    }

    private static List<Vec3> particles(ScenarioPlayer player) {
        return ParticleState.of(player.simulation()).stream()
                .map(ParticleState::position)
                .toList();
    }
}
