package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.simulation.Simulation;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanarTest {
    private static final String[] FLAT = {
        "plane = {pixelsPerMetre: 50}",
        TestEffects.EMITTER + "dialect = 'mote'",
        "assets/emissionPatterns = [{id: 0, type: 'SingleBurst', count: 50}]"
    };

    @ParameterizedTest
    @ValueSource(strings = {"RandomSphere', fill: 'Surface", "Ring"})
    void aRoundShapeIsACircleThatSpreadsAtItsFullSpeed(String shape) {
        List<SingleParticle> particles = after(
                15,
                TestEffects.SPAWNER + "spawnShape = {type: '" + shape + "', radius: 2}",
                TestEffects.SPAWNER
                        + "linearVelocityAttributeGenerator = {type: 'AlongNormal', speed: {type: 'Constant', value:"
                        + " 4}}");

        assertThat(particles).hasSize(50).allSatisfy(particle -> {
            assertThat(Math.hypot(particle.shown[0], particle.shown[1])).isCloseTo(2 + 4 * 0.25, within(1e-4));
            assertThat(particle.shown[2]).isZero();
        });
        assertThat(particles).anyMatch(body -> body.shown[1] > 2).anyMatch(body -> body.shown[1] < -2);
    }

    @Test
    void nothingTakesAParticleOutOfThePlane() {
        List<SingleParticle> particles = after(
                20,
                "assets/forceFields = [{id: 0, type: 'CurlNoise'}]",
                "assets/motionBehaviors = [{id: 0, type: 'Circle'}]",
                TestEffects.EMITTER + "forceFieldIds = [0]",
                TestEffects.EMITTER + "motionBehaviorIds = [0]",
                "assets/particleEffectDescriptors/0/emitterSpawnContexts/0/initialMotionState = {position: [0, 0, 3],"
                        + " rotation: [40, 0, 0]}");

        assertThat(particles)
                .isNotEmpty()
                .allMatch(particle -> particle.shown[2] == 0 && particle.position[2] == 0 && particle.velocity[2] == 0);
    }

    @Test
    void aRenderHasTheProjectsOwnPixels(@TempDir Path folder) throws IOException {
        Path file = TestEffects.writeMote(
                folder,
                with(
                        "look = {exposure: 1, toneMapper: 'None', bloom: 0, flare: 0}",
                        TestEffects.SPAWNER + "positionAttributeGenerator = {type: 'Constant', value: [1, 0, 0]}",
                        TestEffects.SPAWNER + "scaleAttributeGenerator = {type: 'Constant', value: [0.4, 0.4, 0.4]}",
                        TestEffects.SPAWNER + "linearVelocityAttributeGenerator = {type: 'Constant'}"));
        Path png = folder.resolve("flat.png");
        CommandResult.of("render", file, "--step=2", "--size=200x80", "-o", png);
        RgbaImage drawn = CommandResult.SERVICES.codec().decode(Files.readAllBytes(png));

        assertThat(IntStream.range(0, 200).filter(x -> drawn.channel(x, 40, 0) > 128))
                .containsExactlyElementsOf(IntStream.range(140, 160).boxed().toList());
        assertThat(CommandResult.of("render", file, "--step=2", "--eye=1,2,3", "-o", png)
                        .err())
                .contains("seen from the front");
    }

    private static List<SingleParticle> after(int steps, String... changes) {
        Simulation simulation =
                new Simulation(TestEffects.project(with(changes)), LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        IntStream.range(0, steps).forEach(_ -> simulation.step());
        ParticleBlock block = simulation.contents().pools().getFirst().blocks().getFirst();
        return IntStream.range(0, block.count())
                .mapToObj(index -> {
                    SingleParticle particle = new SingleParticle();
                    particle.load(block, index);
                    return particle;
                })
                .toList();
    }

    private static String[] with(String... changes) {
        return Stream.concat(Stream.of(FLAT), Stream.of(changes)).toArray(String[]::new);
    }
}
