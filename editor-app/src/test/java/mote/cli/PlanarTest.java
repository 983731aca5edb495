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
        Drafts.EMITTER + "dialect = 'mote'",
        "assets/emissionPatterns = [{id: 0, type: 'SingleBurst', count: 50}]"
    };

    @ParameterizedTest
    @ValueSource(strings = {"RandomSphere', fill: 'Surface", "Ring"})
    void aRoundShapeIsACircleThatSpreadsAtItsFullSpeed(String shape) {
        List<SingleParticle> bodies = after(
                15,
                Drafts.SPAWNER + "spawnShape = {type: '" + shape + "', radius: 2}",
                Drafts.SPAWNER
                        + "linearVelocityAttributeGenerator = {type: 'AlongNormal', speed: {type: 'Constant', value:"
                        + " 4}}");

        assertThat(bodies).hasSize(50).allSatisfy(body -> {
            assertThat(Math.hypot(body.shown[0], body.shown[1])).isCloseTo(2 + 4 * 0.25, within(1e-4));
            assertThat(body.shown[2]).isZero();
        });
        assertThat(bodies).anyMatch(body -> body.shown[1] > 2).anyMatch(body -> body.shown[1] < -2);
    }

    @Test
    void nothingTakesAParticleOutOfThePlane() {
        List<SingleParticle> bodies = after(
                20,
                "assets/forceFields = [{id: 0, type: 'CurlNoise'}]",
                "assets/motionBehaviors = [{id: 0, type: 'Circle'}]",
                Drafts.EMITTER + "forceFieldIds = [0]",
                Drafts.EMITTER + "motionBehaviorIds = [0]",
                "assets/particleEffectDescriptors/0/emitterSpawnContexts/0/initialMotionState = {position: [0, 0, 3],"
                        + " rotation: [40, 0, 0]}");

        assertThat(bodies)
                .isNotEmpty()
                .allMatch(body -> body.shown[2] == 0 && body.position[2] == 0 && body.velocity[2] == 0);
    }

    @Test
    void aPictureHasTheProjectsOwnPixels(@TempDir Path folder) throws IOException {
        Path file = Drafts.writeMote(
                folder,
                with(
                        "look = {exposure: 1, toneMapper: 'None', bloom: 0, flare: 0}",
                        Drafts.SPAWNER + "positionAttributeGenerator = {type: 'Constant', value: [1, 0, 0]}",
                        Drafts.SPAWNER + "scaleAttributeGenerator = {type: 'Constant', value: [0.4, 0.4, 0.4]}",
                        Drafts.SPAWNER + "linearVelocityAttributeGenerator = {type: 'Constant'}"));
        Path png = folder.resolve("flat.png");
        Outcome.of("render", file, "--step=2", "--size=200x80", "-o", png);
        RgbaImage drawn = Outcome.HOST.codec().decode(Files.readAllBytes(png));

        assertThat(IntStream.range(0, 200).filter(x -> drawn.channel(x, 40, 0) > 128))
                .containsExactlyElementsOf(IntStream.range(140, 160).boxed().toList());
        assertThat(Outcome.of("render", file, "--step=2", "--eye=1,2,3", "-o", png)
                        .err())
                .contains("seen from the front");
    }

    private static List<SingleParticle> after(int steps, String... changes) {
        Simulation simulation = new Simulation(Drafts.project(with(changes)), LoadedAssets.NONE, WorkerPool.SOLO);
        simulation.play(0, 0);
        IntStream.range(0, steps).forEach(_ -> simulation.step());
        ParticleBlock block = simulation.pools().getFirst().blocks().getFirst();
        return IntStream.range(0, block.count())
                .mapToObj(index -> {
                    SingleParticle body = new SingleParticle();
                    body.load(block, index);
                    return body;
                })
                .toList();
    }

    private static String[] with(String... changes) {
        return Stream.concat(Stream.of(FLAT), Stream.of(changes)).toArray(String[]::new);
    }
}
