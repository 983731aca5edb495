package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A bake covers its effect. */
class BakeTimingTest {
    /**
     * Still dots. The emitters: 0 is one that lives a second, 1 one that lives 3.23 s, 2 a flash, 3 one that stays, 4 a
     * stream, 5 a burst every 1.5 s, 6 one that fades out in the first half of 4 s, and 7 one that starts a loop as it
     * dies. 8 is one of 4 s that is held halfway.
     */
    private static final String EFFECT = """
        {mote: 1, camera: {eye: [0, 0, 2], target: [0, 0, 0], fieldOfView: 45}, assets: {
          images: [{id: 0, path: 'builtin:dot'}],
          spriteSheetDescriptors: [{id: 0, imageId: 0}],
          emissionPatterns: [{id: 0, type: 'SingleBurst', count: 1}, {id: 1, type: 'ConstantRate', rate: 20},
            {id: 2, type: 'PeriodicBurst', count: 1, interval: 1.5}],
          visualBehaviors: [{id: 0, type: 'OpacityOverLife', curve: {keys: [
            {time: 0, value: 1, interpolation: 'Constant'}, {time: 0.5, value: 0}]}}],
          particleSpawners: [SPAWNERS],
          particleEmitterDescriptors: [
            {id: 0, particleSpawnerId: 0, emissionPatternId: 0, DOT},
            {id: 1, particleSpawnerId: 1, emissionPatternId: 0, DOT},
            {id: 2, particleSpawnerId: 2, emissionPatternId: 0, DOT},
            {id: 3, particleSpawnerId: 3, emissionPatternId: 0, DOT},
            {id: 4, particleSpawnerId: 0, emissionPatternId: 1, DOT},
            {id: 5, particleSpawnerId: 0, emissionPatternId: 2, DOT},
            {id: 6, particleSpawnerId: 4, emissionPatternId: 0, visualBehaviorIds: [0], DOT},
            {id: 8, particleSpawnerId: 4, emissionPatternId: 0, holdUntilStopped: 0.5, DOT},
                {id: 7, particleSpawnerId: 0, emissionPatternId: 0, DOT, spawnTriggerDescriptor: {maximumRecursionDepth: 1,
              deathEmitterSpawnContext: {emitterDescriptorId: 0, timeRange: {duration: 2.5, loop: true}}}}],
          particleEffectDescriptors: [{id: 0, SUBJECT},
            {id: 1, emitterSpawnContexts: [<0 duration: 4, loop: true>]},
            {id: 2, innerEffects: [{effectId: 1, delay: 3}]},
                {id: 3, emitterSpawnContexts: [<4 duration: 1, untilStopped: true>, <8 duration: 0.1>]},
                {id: 4, emitterSpawnContexts: [<3 duration: 0.1>, <1 duration: 1, loop: true, startOn: 'Stop'>]}]}}""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        [<1 duration: 0.1>]                                  | 0  | 3.23
        [<0 duration: 30>]                                   | 0  | 1
        [<4 duration: 19>]                                   | 0  | 20
        [<4 duration: 100>]                                  | 0  | 101
        [<0 spawnTime: 14, duration: 0.1>]                   | 14 | 1
        [<0 duration: 4, loop: true>]                        | 4  | 1
        [<6 duration: 0.1>]                                  | 0  | 2
            [<0 duration: 0.1, untilStopped: true>]              | 0  | 1
            [<0 duration: 0.1>, <4 loop: true, startOn: 'Stop'>] | 0  | 1
            [<0 duration: 0.1>, <4 loop: true, startOn: 'Trigger', trigger: 'hit'>] | 0 | 1
            [], innerEffects: [{effectId: 1, duration: 0.5}]     | 0  | 1
            [], innerEffects: [{effectId: 3, duration: 5}]       | 0  | 7
            [], innerEffects: [{effectId: 4, duration: 2}]       | 0  | 5.23
        [<1 duration: 0.1>, <3 duration: 0.1>]               | 0  | 3.23
        """)
    void aSheetThatIsPlayedOnceFillsEveryCell(String launches, double start, double seconds) throws Exception {
        bake("emitterSpawnContexts: " + launches, "out.png", "--size 64x64").succeeded();

        assertThat(times().getFirst()).isCloseTo(start, within(0.1));
        assertThat(seconds()).isCloseTo(seconds, within(0.02 + seconds / 100));
        assertThat(IntStream.range(0, 64)).allMatch(this::shows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [<4 duration: 0.1, untilStopped: true>] | 1
            [<8 duration: 0.1>]                     | 2
            [<8 duration: 0.1>, <1 duration: 0.1>]  | 3.23
            """)
    void whatLastsUntilAStopIsSteadyOnceItHasBuiltUp(String launches, double start) throws Exception {
        bake("emitterSpawnContexts: " + launches, "out.png", "--size 64x64").succeeded();

        assertThat(times().getFirst()).isCloseTo(start, within(0.02));
        assertThat(number("framesPerSecond")).isEqualTo(30);
        assertThat(IntStream.range(0, 64)).allMatch(this::shows);
    }

    @Test
    void aBakeThatOutlastsItsEffectHasItInEveryPass() throws Exception {
        bake("emitterSpawnContexts: [<0 duration: 0.1>]", "out.png", "--size 64x64 --start 0.05 --fps 10 --frames 64")
                .succeeded();

        assertThat(IntStream.range(0, 64).filter(this::shows)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    }

    @Test
    void aFlashAfterALongPauseIsInTheLastCell() throws Exception {
        bake("emitterSpawnContexts: [<0 duration: 0.1>, <2 spawnTime: 20, duration: 0.1>]", "out.png", "--size 64x64")
                .succeeded();

        assertThat(times().getLast()).isBetween(20.0, 20.1);
        assertThat(shows(63)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        emitterSpawnContexts: [<0 duration: 15, loop: true>]                                       | 15  | 15
        emitterSpawnContexts: [<0 duration: 90, loop: true>]                                       | 90  | 90
        emitterSpawnContexts: [<0 spawnTime: 13, duration: 2, loop: true>]                         | 15  | 2
        emitterSpawnContexts: [<1 duration: 1, loop: true>]                                        | 4   | 1
        emitterSpawnContexts: [<0 duration: 2, loop: true, prewarm: 1.5>]                          | 0.5 | 2
        emitterSpawnContexts: [<0 duration: 2, loop: true>, <0 duration: 3, loop: true>]           | 3   | 6
        emitterSpawnContexts: [<0 duration: 1, loop: true>, <2 duration: 0.333, loop: true>]       | 1   | 1
        emitterSpawnContexts: [<0 duration: 2, loop: true>, <4 duration: 7, loop: true>]           | 2   | 2
        emitterSpawnContexts: [<0 duration: 2, loop: true>, <4 duration: 6>]                       | 8   | 2
        emitterSpawnContexts: [<5 duration: 1000>]                                                 | 1.5 | 1.5
        emitterSpawnContexts: [<7 duration: 0.1>]                                                  | 2.5 | 2.5
        innerEffects: [{effectId: 2, delay: 10}]                                                   | 17  | 4
            emitterSpawnContexts: [<5 duration: 0.1, untilStopped: true>]                              | 1.5 | 1.5
            emitterSpawnContexts: [<0 duration: 2, loop: true>, <0 duration: 3, loop: true, startOn: 'Stop'>] | 2 | 2
            emitterSpawnContexts: [<0 duration: 3, loop: true>], innerEffects: [{effectId: 1, duration: 4.5}] | 6 | 3
        emitterSpawnContexts: [<4 duration: 5, loop: true}, KEYS, handover: {>]                        | 5   | 5
        emitterSpawnContexts: [<4 duration: 5, loop: true}, group: 'g', handover: {>], groups: [GROUP] | 3   | 3
        """)
    void aLoopIsOneCycleOnceItHasBuiltUp(String effect, double start, double seconds) throws Exception {
        bake(effect, "out.png", "--grid 4x2 --size 32x16 --loop").succeeded();

        assertThat(times().stream().min(Double::compare).orElseThrow()).isCloseTo(start, within(0.02));
        assertThat(seconds()).isCloseTo(seconds, within(0.001));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        [<1 duration: 0.1>]              | out.png | --fps 30               | frames, and the sheet has 64 cells; leave out --fps
        [<0 duration: 0.1>]              | out.png | --fps 30               | 34 cells empty; leave out --fps, use a --grid of 30 cells
        [<0 duration: 4, loop: true>]    | out.png | --fps 30 --loop        | take 120 frames
        [<4 duration: 9>]                | out/    | --fps 1000             | at most 4096; lower --fps
        [<0 duration: 0.1>]              | out.gif | --frames 128           | at most 50; set --frames to
        [<0 duration: 0.1>]              | out.gif | --grid 8x8             | at most 50
        [<0 duration: 0.25, loop: true>] | out.gif | --fps 30 --loop        | set --fps to 32
        [<0 duration: 1.37, loop: true>, <0 duration: 7.03, loop: true>] | out.png | --loop | choose a length with --duration
        """)
    void optionsThatCannotCoverTheEffectAreRefused(String launches, String output, String options, String advice)
            throws Exception {
        CommandResult outcome = bake("emitterSpawnContexts: " + launches, output, "--size 16x16 " + options);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(advice);
        assertThat(folder.toFile().list()).containsExactly("effect.mote");
    }

    @Test
    void aRateAndANumberOfFramesThatCutTheEffectAreWarnedOf() throws Exception {
        CommandResult outcome =
                bake("emitterSpawnContexts: [<1 duration: 0.1>]", "out.png", "--size 16x16 --fps 10 --frames 4");

        assertThat(outcome.succeeded().err()).contains("cover 0.4 s of the 3.2");
    }

    @Test
    void aSheetOfTheUsualSizeShrinksToFitItsGrid() throws Exception {
        bake("emitterSpawnContexts: [<0 duration: 0.1>]", "out.png", "--grid 10x3 --frames 1")
                .succeeded();

        assertThat(List.of(number("width"), number("height"), number("frameWidth"), number("frameHeight")))
                .containsExactly(2040.0, 2046.0, 204.0, 682.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <1 duration: 0.1>                | --frames 150    | 3.23
        <1 duration: 0.1>                | --frames 7      | 3.23
        <0 duration: 1.25, loop: true>   | --loop          | 1.25
        <0 duration: 1.6, loop: true>    | --loop --fps 25 | 1.6
        """)
    void aGifTakesAsLongAsItsEffect(String launch, String options, double seconds) throws Exception {
        bake("emitterSpawnContexts: [" + launch + "]", "out.gif", "--size 8x8 " + options)
                .succeeded();

        ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
        int hundredths = 0;
        try (var in = ImageIO.createImageInputStream(folder.resolve("out.gif").toFile())) {
            gif.setInput(in);
            for (int frame = 0; frame < gif.getNumImages(true); frame++) {
                var root = (IIOMetadataNode) gif.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
                var control = (IIOMetadataNode)
                        root.getElementsByTagName("GraphicControlExtension").item(0);
                int delay = Integer.parseInt(control.getAttribute("delayTime"));
                assertThat(delay).as("browsers slow a shorter one").isGreaterThanOrEqualTo(2);
                hundredths += delay;
            }
        }
        assertThat(hundredths / 100.0).isCloseTo(seconds, within(0.03));
    }

    /** In the effect, {@code <N timing>} is a launch of emitter N. */
    private CommandResult bake(String effect, String output, String options) throws Exception {
        List<String> spawners = IntStream.range(0, 5)
                .mapToObj(id -> "{id: " + id + ", lifetimeAttributeGenerator: {type: 'Constant', value: "
                        + List.of(1, 3.23, 0.1, 100_000, 4).get(id)
                        + "}, scaleAttributeGenerator: {type: 'Constant', value: [1, 1, 1]},"
                        + " linearVelocityAttributeGenerator: {type: 'Constant', value: [0, 0, 0]}}")
                .toList();
        String text = EFFECT.replace("SUBJECT", effect)
                .replace("SPAWNERS", String.join(",", spawners))
                .replace("GROUP", "{name: 'g', loop: true, KEYS}")
                .replace("KEYS", "keys: [{time: 0}, {time: 3, position: [0.1, 0, 0]}]")
                .replace(
                        "DOT",
                        "dialect: 'mote', renderConfiguration: {renderType: 'Billboard', configurationData:"
                                + " {spriteSheetId: 0}}")
                .replaceAll("<(\\d) (.*?)>", "{emitterDescriptorId: $1, timeRange: {$2}}");
        Path file = Files.writeString(folder.resolve("effect.mote"), JsonWriter.print(JsonSyntax.TERSE.parse(text)));
        return CommandResult.of(Stream.concat(
                        Stream.of("bake", file, "-o", folder + "/" + output, "--framing=camera", "--supersample=1"),
                        Stream.of(options.split(" +")))
                .toArray());
    }

    private Json.Members description() throws Exception {
        return Json.Members.of(JsonSyntax.STRICT.parse(Files.readString(folder.resolve("out.json"))));
    }

    private double number(String key) throws Exception {
        return ((Json.Numeral) description().get(key)).value();
    }

    private double seconds() throws Exception {
        return number("frameCount") / number("framesPerSecond");
    }

    private List<Double> times() throws Exception {
        return ((Json.Items) description().get("frames"))
                .items().stream()
                        .map(frame -> ((Json.Numeral) Json.Members.of(frame).get("time")).value())
                        .toList();
    }

    /** Whether a cell of an 8 by 8 sheet of 64 pixels shows anything. */
    private boolean shows(int cell) {
        try {
            BufferedImage sheet = ImageIO.read(folder.resolve("out.png").toFile());
            return sheet.getRGB(cell % 8 * 8 + 4, cell / 8 * 8 + 4) != 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
