package mote.cli;

import static mote.cli.TestEffects.SPAWNER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class RenderCommandTest {
    /** The summed difference of all channels, as a fraction of the recorded image's sum. */
    private static final double TOLERANCE = 0.05;

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/renders/index.txt", delimiter = '|')
    void drawsWhatConfettiDrew(
            String image,
            String file,
            int effect,
            int step,
            String size,
            String eye,
            String lookAt,
            float fov,
            int samples)
            throws IOException {
        RgbaImage recorded = decode(TestEffects.resource("renders/" + image));
        RgbaImage drawn = render(
                TestEffects.resource("confetti/" + file),
                "--effect=" + effect,
                "--step=" + step,
                "--size=" + size,
                "--eye=" + eye,
                "--look-at=" + lookAt,
                "--fov=" + fov,
                "--samples=" + samples,
                "--param=mouseCursor=3,2,0");

        assertThat(drawn.width() + "x" + drawn.height()).isEqualTo(size);
        double difference = 0;
        double light = 0;
        for (int y = 0; y < recorded.height(); y++) {
            for (int x = 0; x < recorded.width(); x++) {
                for (int channel = 0; channel < 3; channel++) {
                    difference += Math.abs(recorded.channel(x, y, channel) - drawn.channel(x, y, channel));
                    light += recorded.channel(x, y, channel);
                }
            }
        }
        assertThat(difference / light).isLessThanOrEqualTo(TOLERANCE);
    }

    /** A grid of 20 by 10 sprites, a metre and 10 pixels each. Neighbours differ in which channels are lit. */
    @Test
    void drawsTwoHundredTexturesOfDifferentSizes() throws IOException {
        for (int i = 0; i < 200; i++) {
            TestEffects.writeImage(
                    folder.resolve(i + ".png"), 1 + i, 1 + i * 7 % 50, lit(i, 0) << 16 | lit(i, 1) << 8 | lit(i, 2));
        }
        Path file = TestEffects.writeMote(
                folder,
                "look = {exposure: 1, toneMapper: 'None', bloom: 0, flare: 0}",
                "assets/images = " + each(i -> "{id: %d, path: '%d.png'}".formatted(i, i)),
                "assets/spriteSheetDescriptors = "
                        + each(i -> "{id: %d, imageId: %d, frameWidth: %d, frameHeight: %d}"
                                .formatted(i, i, 1 + i, 1 + i * 7 % 50)),
                "assets/emissionPatterns = [{id: 0, type: 'SingleBurst', count: 1}]",
                SPAWNER + "scaleAttributeGenerator = {type: 'Constant', value: [0.8, 0.8, 0.8]}",
                SPAWNER + "linearVelocityAttributeGenerator = {type: 'Constant'}",
                "assets/particleEmitterDescriptors = " + each(i -> """
                    {id: %d, particleSpawnerId: 0, emissionPatternId: 0,
                     renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: %d}}}\
                    """.formatted(i, i)),
                "assets/particleEffectDescriptors/0/emitterSpawnContexts = "
                        + each(i -> "{emitterDescriptorId: %d, initialMotionState: {position: [%s, %s, 0]}}"
                                .formatted(i, i % 20 - 9.5, 4.5 - Math.floorDiv(i, 20))));

        RgbaImage drawn = render(file, "--step=2", "--size=200x100", "--eye=0,0,5", "--fov=90");

        for (int i = 0; i < 200; i++) {
            for (int channel = 0; channel < 3; channel++) {
                assertThat(drawn.channel(i % 20 * 10 + 5, i / 20 * 10 + 5, channel))
                        .as("texture %d", i)
                        .isEqualTo(lit(i, channel));
            }
        }
    }

    @Test
    void aNanColorSpoilsNoOtherParticle() throws IOException {
        // Linear has no value for a particle that spawns alone.
        Path file = TestEffects.writeConfetti(
                folder, "assets/emissionPatterns = [{id: 0, type: 'SingleBurst', count: 1}]", """
                assets/particleSpawners = [{id: 0, scaleAttributeGenerator: {type: 'Constant', value: [2, 2, 2]}},
                  {id: 1, colorAttributeGenerator: {type: 'Linear'}, scaleAttributeGenerator: {type: 'Constant', value: [2, 2, 2]}}]\
                """, """
                assets/particleEmitterDescriptors = [{id: 0, particleSpawnerId: 0, emissionPatternId: 0},
                  {id: 1, particleSpawnerId: 1, emissionPatternId: 0}]\
                """, """
                assets/particleEffectDescriptors/0/emitterSpawnContexts = [{emitterDescriptorId: 0},
                  {emitterDescriptorId: 1, initialMotionState: {position: [3, 0, 0]}}]\
                """);

        RgbaImage drawn = render(file, "--step=2", "--size=100x100", "--eye=0,0,5", "--fov=90");

        assertThat(CommandResult.of("trace", file, "--steps=2").out()).contains("\"color\":[null,null,null,null]");
        assertThat(drawn.channel(50, 50, 0)).isBetween(125, 140);
    }

    private static int lit(int texture, int channel) {
        return 255 * ((1 + texture % 7) >> channel & 1);
    }

    private static String each(IntFunction<String> entry) {
        return IntStream.range(0, 200).mapToObj(entry).collect(Collectors.joining(", ", "[", "]"));
    }

    private RgbaImage render(Path file, String... options) throws IOException {
        Path image = folder.resolve("drawn.png");
        CommandResult.of(Stream.concat(Stream.of("render", file, "-o", image), Stream.of(options))
                        .toArray())
                .succeeded();
        return decode(image);
    }

    private static RgbaImage decode(Path file) throws IOException {
        return CommandResult.SERVICES.codec().decode(Files.readAllBytes(file));
    }
}
