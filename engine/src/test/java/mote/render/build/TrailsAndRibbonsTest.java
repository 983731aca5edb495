package mote.render.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import mote.model.asset.RgbaImage;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Primitive;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.path.Polyline;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrailsAndRibbonsTest {
    private static final Viewpoint FRONT = new Viewpoint(new Vec3(0, 0, 10), Vec3.ZERO, 45).toOrthographic();
    private static final String RIBBON =
            "ribbonConfiguration: {particleLinkerId: 0, ribbonGeneratorId: 0, ribbonPointCount: 6, pathConfiguration: {}}";

    @ParameterizedTest
    @ValueSource(strings = {"World", "Local"})
    void aTrailRunsFromItsParticlesBirthToItsDeath(String space) {
        Simulation simulation = TestProject.singleEmitter()
                .initial("linearVelocity", "[120, 0, 0]")
                .initial("lifetime", "0.105")
                .with("space: '" + space + "', trailConfiguration: {persistenceLifetime: 1}")
                .launched("timeRange: {duration: 1, spawnTime: 0.01}, initialMotionState: {position: [3, 0, 0]}")
                .after(20);

        assertThat(xs(simulation.contents().trails().getFirst()).getMin()).isCloseTo(3, within(1e-4));
        assertThat(xs(simulation.contents().trails().getFirst()).getMax()).isCloseTo(3 + 12.6, within(1e-3));
    }

    @Test
    void coloursAndWidthsRunEvenlyBetweenEndsThatLieBetweenPoints() {
        Polyline trail = TestProject.singleEmitter()
                .initial("linearVelocity", "[2, 0, 0]")
                .with("trailConfiguration: {minimumSpawnDistance: 0.21, maximumSegmentCount: 7, pathConfiguration:"
                        + " {startThickness: 1, colorGradient: [[0, 1, 1, 1], [1, 1, 1, 0]]}}")
                .after(80)
                .contents()
                .trails()
                .getFirst();

        assertThat(trail.size()).isEqualTo(8);
        for (int point = 0; point < trail.size(); point++) {
            float tailward = (8 / 3f - trail.get(point, Polyline.POSITION)) / 1.4f;
            assertThat(trail.get(point, Polyline.THICKNESS)).isCloseTo(1 - tailward, within(1e-3f));
            assertThat(trail.get(point, Polyline.COLOR)).isCloseTo(Math.abs(1 - 2 * tailward), within(1e-3f));
        }
    }

    @Test
    void aTrailEndsAtTheWallThatKillsItsParticle() {
        Simulation simulation = TestProject.singleEmitter()
                .initial("linearVelocity", "[120, 0, 0]")
                .collider("type: 'Plane', origin: [9, 0, 0], normal: [-1, 0, 0], response: 'Kill'")
                .with("trailConfiguration: {persistenceLifetime: 1}")
                .after(20);

        assertThat(xs(simulation.contents().trails().getFirst()).getMax()).isCloseTo(9, within(0.01));
    }

    @Test
    void aJumpLeavesTheOldTrailToRunOutAndStartsAnother() {
        Simulation simulation = TestProject.singleEmitter()
                .with("space: 'Local', trailConfiguration: {maximumSegmentCount: 8}")
                .launched(
                        "timeRange: {duration: 1, loop: true}, keys: [{interpolation: 'Linear'}, {time: 1, position: [6, 0, 0]}]")
                .after(63);

        // The second loop has a particle of its own.
        assertThat(simulation.contents().trails())
                .hasSize(3)
                .allMatch(trail -> xs(trail).getMax() - xs(trail).getMin() < 0.71);
        assertThat(Fixtures.run(simulation, 10).contents().trails()).hasSize(2);
    }

    @Test
    void aSubEmitterThatFollowsAJumpingParticleDrawsNoTrailAlongTheJump() {
        TestProject rig = new TestProject();
        rig.emitter(1).with("space: 'Local', trailConfiguration: {}").launched(null);
        rig.emitter(0)
                .with("space: 'Local', spawnTriggerDescriptor: {spawnEmitterSpawnContext: {emitterDescriptorId: 1,"
                        + " handover: {follow: true}}}")
                .launched("keys: [{interpolation: 'Constant'}, {time: 0.21, position: [20, 0, 0]}]");

        assertThat(Fixtures.run(rig.play(), 15).contents().trails())
                .anyMatch(trail -> xs(trail).getMax() == 20)
                .allMatch(trail -> xs(trail).getMax() == xs(trail).getMin());
    }

    @Test
    void restartingElsewhereDrawsNoTrailAlongTheWay() {
        Simulation simulation = TestProject.singleEmitter()
                .with("space: 'Local', trailConfiguration: {}")
                .owner()
                .idle();
        EffectInstance effect = simulation.play(0, 0);
        Fixtures.run(simulation, 5);
        effect.settings.destination.moveTo(20, 0, 0);
        effect.restart();

        assertThat(Fixtures.run(simulation, 5).contents().trails())
                .hasSize(2)
                .allMatch(trail -> xs(trail).getMax() == xs(trail).getMin());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "minimumSpawnDistance: 0.41, pathConfiguration: {lifetime: 0.51}",
                "minimumSpawnDistance: 0.41, maximumSegmentCount: 3",
                "minimumSpawnDistance: 0.05, maximumSegmentCount: 2",
                "minimumSpawnDistance: 0, maximumSegmentCount: 9, pathConfiguration: {smoothing: 3}",
                "minimumSpawnDistance: 0.41, maximumSegmentCount: 4, pathConfiguration: {smoothing: 3}",
                "minimumSpawnDistance: 9, maximumSpawnTime: 0.11, maximumSegmentCount: 4"
            })
    void bothEndsOfATrailKeepItsParticlesPaceBetweenSteps(String settings) {
        TestProject rig = TestProject.singleEmitter()
                .initial("linearVelocity", "[2, 0, 0]")
                .with("trailConfiguration: {" + settings + "}")
                .owner();
        Simulation simulation = rig.play();
        simulation.keepPreviousStep();
        Fixtures.run(simulation, 60);
        DoubleSummaryStatistics start = drawnXs(simulation, 0);
        assertThat(start.getMax()).isCloseTo(2, within(1e-4));
        assertThat(start.getMin()).isLessThan(1.95);

        for (int step = 1; step <= 30; step++) {
            Fixtures.run(simulation, 1);
            for (float lag : new float[] {0.75f, 0.25f, 0}) {
                DoubleSummaryStatistics now = drawnXs(simulation, lag);
                assertThat(now.getMax() - start.getMax()).isCloseTo((step - lag) / 30, within(1e-3));
                assertThat(now.getMin() - start.getMin()).isCloseTo((step - lag) / 30, within(1e-3));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "trailConfiguration: {minimumSpawnDistance: 0.23, maximumSegmentCount: 4, pathConfiguration: {image: {imageId: 0, repeatStretch: 2}, colorStart: [0.3], thicknessEvolution: {}}}",
                "space: 'Local', trailConfiguration: {minimumSpawnDistance: 0.23}",
                "trailConfiguration: {blade: {}}",
                "space: 'Local', trailConfiguration: {blade: {}}",
                "renderConfiguration: {renderType: 'Strip', configurationData: {tileLength: 0.5}}",
                "renderConfiguration: {renderType: 'Beam', configurationData: {}}",
                RIBBON
            })
    void scalingAnInstanceScalesItsPicture(String settings) {
        TestProject rig = linked(
                        "type: 'Chain', connectionRules: [{type: 'Distance', maximumDistance: 0.4}], validationRules: [{type: 'Distance', maximumDistance: 0.4}]")
                .with(settings)
                .owner()
                .image(RgbaImage.WHITE);
        List<float[]> plain = vertices(playScaled(rig, 1), 0);
        List<float[]> large = vertices(playScaled(rig, 4), 0);

        assertThat(large).isNotEmpty().hasSameSizeAs(plain);
        for (int i = 0; i < plain.size(); i++) {
            boolean isBlade = ((int) plain.get(i)[Element.TAG] & Element.BLADE) != 0;
            for (int component : isBlade
                    ? new int[] {0, 1, 2, Element.DIRECTION, Element.DIRECTION + 1, Element.DIRECTION + 2}
                    : new int[] {0, 1, 2, Element.SIZE}) {
                plain.get(i)[component] *= 4;
            }
            assertThat(large.get(i)).containsExactly(plain.get(i), within(1e-3f));
        }
    }

    @Test
    void prewarmingGrowsTrailsAndRibbonsAndLeavesOtherInstancesAlone() {
        TestProject.EmitterBuilder emitter =
                linked("type: 'Chain'").with(RIBBON + ", trailConfiguration: {pathConfiguration: {lifetime: 0.31}}");
        Simulation played = emitter.after(65);
        Simulation prewarmed =
                emitter.launched("timeRange: {duration: 100, prewarm: 1}").after(5);
        assertThat(spans(prewarmed.contents().trails()))
                .containsExactly(spans(played.contents().trails()), within(1e-4));
        assertThat(spans(prewarmed.contents().ribbons()))
                .isNotEmpty()
                .containsExactly(spans(played.contents().ribbons()), within(1e-4));

        prewarmed.play(0, 0).settings.destination.moveTo(100, 0, 0);
        List<Polyline> first = Fixtures.run(prewarmed, 1).contents().trails().stream()
                .filter(trail -> xs(trail).getMax() < 50)
                .toList();
        assertThat(spans(first))
                .containsExactly(spans(Fixtures.run(played, 1).contents().trails()), within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Chain", "NearestNeighbor", "KNearestNeighbor", "Random", "Origin"})
    void eachInstanceHasItsOwnRibbons(String linker) {
        Simulation simulation =
                linked("type: '" + linker + "'").with(RIBBON).owner().play();
        simulation.play(0, 0).settings.destination.moveTo(100, 0, 0);

        assertThat(Fixtures.run(simulation, 60).contents().ribbons())
                .anyMatch(ribbon -> xs(ribbon).getMax() < 50)
                .anyMatch(ribbon -> xs(ribbon).getMin() > 50)
                .allMatch(ribbon -> xs(ribbon).getMax() - xs(ribbon).getMin() < 10);
    }

    private static TestProject.EmitterBuilder linked(String linker) {
        return new TestProject()
                .asset("particleLinkers", linker)
                .asset("ribbonGenerators", "type: 'Spiral'")
                .emitter(0)
                .emits("type: 'ConstantRate', rate: 7")
                .initial("linearVelocity", "[2, 0, 0]");
    }

    private static Simulation playScaled(TestProject rig, float scale) {
        Simulation simulation = rig.idle();
        simulation.play(0, 0).settings.destination.scaleTo(scale, scale, scale);
        return Fixtures.run(simulation, 50);
    }

    private static double[] spans(List<Polyline> paths) {
        return paths.stream()
                .mapToDouble(path -> xs(path).getMax() - xs(path).getMin())
                .sorted()
                .toArray();
    }

    private static DoubleSummaryStatistics xs(Polyline path) {
        return IntStream.range(0, path.size())
                .mapToDouble(point -> path.get(point, Polyline.POSITION))
                .summaryStatistics();
    }

    private static DoubleSummaryStatistics drawnXs(Simulation simulation, float lag) {
        return vertices(simulation, lag).stream()
                .mapToDouble(vertex -> vertex[0])
                .summaryStatistics();
    }

    private static List<float[]> vertices(Simulation simulation, float lag) {
        ElementList list = Fixtures.drawn(simulation, FRONT, lag);
        int stride = Element.STRIDE;
        return list.runs().stream()
                .filter(run -> run.primitive() instanceof Primitive.Strips)
                .flatMap(run -> IntStream.range(0, run.count())
                        .mapToObj(vertex -> Arrays.copyOfRange(
                                list.array(), run.first() + vertex * stride, run.first() + (vertex + 1) * stride)))
                .toList();
    }
}
