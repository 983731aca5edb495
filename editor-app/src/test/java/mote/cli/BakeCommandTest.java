package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import mote.app.EventSchedule;
import mote.bake.BakeSource;
import mote.base.cache.TableCache;
import mote.base.math.Srgb;
import mote.base.problem.TargetRuntime;
import mote.gl.context.OffscreenContext;
import mote.gl.render.FrameSettings;
import mote.gl.render.OffscreenRenderer;
import mote.gl.render.ViewBackground;
import mote.interop.image.PngWriter;
import mote.model.asset.RgbaImage;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.spi.Rgba;
import org.jcodec.api.FrameGrab;
import org.jcodec.codecs.h264.H264Utils;
import org.jcodec.codecs.h264.mp4.AvcCBox;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.model.Picture;
import org.jcodec.containers.mp4.MP4Util;
import org.jcodec.containers.mp4.boxes.TrackHeaderBox;
import org.jcodec.containers.mp4.boxes.VideoSampleEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BakeCommandTest extends BakeFixture {
    private static final int SIDE = 64;
    private static final String SMALL_SHEET = "--grid 4x2 --size 256x128";

    private static final String AS_RENDERED = SMALL_SHEET + " --start 1 --fps 20 --framing camera --supersample 1";

    @Test
    void aPremultipliedSheetShowsWhatADirectRenderDoesOverAnyBackground() throws Exception {
        assertThat(bake("sheet.png", AS_RENDERED).err()).isEmpty();

        assertThat(worstAgainstDirectRenders("sheet.png")).isLessThanOrEqualTo(3);
        assertThat(IntStream.of(colors(decode("sheet.png"))).max().orElseThrow())
                .isGreaterThan(100);
    }

    /** Many faint layers, in which a half float that counted opacity upwards would stop short of 1. */
    @Test
    void pureBlackSmokeIsWarnedOfAtEightBitsAndMatchesAtSixteen() throws Exception {
        rewrite("\\[0\\.\\d+, 0\\.\\d+, 0\\.\\d+, [\\d.]+]", "[0, 0, 0, 0.15]");
        rewrite("\"rate\": 25", "\"rate\": 600");

        assertThat(bake("coarse.png", AS_RENDERED).err()).contains("set the bits to 16");
        assertThat(worstAgainstDirectRenders("coarse.png"))
                .as("the least that eight bits allow")
                .isEqualTo(4);

        assertThat(bake("fine.png", AS_RENDERED + " --bits 16").err()).doesNotContain("bits");
        assertThat(worstAgainstDirectRenders("fine.png")).isLessThanOrEqualTo(1);
        assertThat(folder.resolve("fine.json")).content().contains("\"bitsPerChannel\": 16");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 16})
    void straightAlphaKeepsItsColourOutToTheRimAndBeyond(int bits) throws IOException {
        rewrite("\\[0\\.\\d+, 0\\.\\d+, 0\\.\\d+, ", "[1, 0.5, 0, ");
        rewrite("Additive", "Alpha");
        // A soft image's own faint texels are too coarsely rounded to have one known colour.
        Files.write(folder.resolve("white.png"), PngWriter.encode(RgbaImage.WHITE));
        rewrite("builtin:glow", "white.png");
        bake("sheet.png", SMALL_SHEET + " --alpha straight --padding 4 --bits " + bits);

        RgbaImage sheet = decode("sheet.png");
        int[] orange = IntStream.range(0, 3 * 256 * 128)
                .map(i -> new int[] {255, 188, 0}[i % 3])
                .toArray();
        assertThat(sheet.channel(0, 0, 3)).isZero();
        assertThat(differences(colors(sheet), orange).max().orElseThrow()).isLessThanOrEqualTo(3);
        assertThat(folder.resolve("sheet.json"))
                .content()
                .contains("\"alpha\": \"straight\"", "\"frameWidth\": 56", "\"x\": 68");
    }

    @Test
    void aPrewarmedEffectIsUnderWayInItsFirstFrame() throws IOException {
        String options = SMALL_SHEET + " --fps 20 --framing camera --supersample 1 --start ";
        bake("later.png", options + 1);
        rewrite("\"timeRange\": \\{", "\"timeRange\": {\"prewarm\": 1, ");
        bake("warm.png", options + 0);

        assertThat(differences(colors(cell(decode("warm.png"), 0)), colors(cell(decode("later.png"), 0)))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(1);
    }

    @Test
    void aLoopChangesNoMoreAtItsSeamThanElsewhere() throws IOException {
        String options = "--grid 4x4 --size 256x256 --start 2 --fps 60 --framing camera";
        bake("open.png", options);
        bake("loop.png", options + " --loop");

        int[] open = changes(decode("open.png"));
        int[] loop = changes(decode("loop.png"));
        int usual = IntStream.of(open).limit(15).max().orElseThrow();
        assertThat(open[15]).isGreaterThan(2 * usual);
        assertThat(loop[15])
                .isLessThanOrEqualTo(IntStream.of(loop).limit(15).max().orElseThrow());
        assertThat(IntStream.of(loop).max().orElseThrow())
                .as("the jump is gone, not moved")
                .isLessThan(open[15] / 2);
    }

    @Test
    void automaticFramingFillsTheCellsWhereTheCameraWouldCutTheEffect() throws IOException {
        String close = SMALL_SHEET + " --eye 0,0.5,0.9";
        assertThat(bake("cut.png", close).err()).contains("touches the edge of its cell in 8 of 8 frames");
        assertThat(bake("fit.png", close + " --framing auto").err()).isEmpty();

        RgbaImage frame = cell(decode("fit.png"), 0);
        int[] rows = IntStream.range(0, SIDE)
                .filter(y -> IntStream.range(0, SIDE).anyMatch(x -> frame.channel(x, y, 3) > 0))
                .toArray();
        assertThat(rows[rows.length - 1] - rows[0]).as("the plume's height").isBetween(44, 62);
    }

    @Test
    void anEffectThatEndsIsBakedWhole() throws IOException {
        rewrite("\"loop\": true", "\"loop\": false");
        bake("sheet.png", "--grid 4x4 --size 256x256 --loop");

        RgbaImage sheet = decode("sheet.png");
        assertThat(colors(cell(sheet, 0))).containsOnly(0);
        int fullest = IntStream.range(0, 16)
                .map(frame -> IntStream.of(colors(cell(sheet, frame))).sum())
                .max()
                .orElseThrow();
        assertThat(IntStream.of(colors(cell(sheet, 15))).sum()).isLessThan(fullest / 2);
        assertThat(IntStream.of(colors(cell(sheet, 13))).sum()).isPositive();
    }

    @Test
    void multiplyDarkensAndIsReportedWithDistortion() throws IOException {
        rewrite("\"Alpha\", \"drawOrder\": 0", "\"Multiply\"");
        rewrite("\"drawOrder\": 1", "\"distortion\": 0.01");
        CommandResult outcome = bake("sheet.png", SMALL_SHEET);

        assertThat(outcome.err())
                .contains("\"Soot\": multiply is approximated", "\"Steam\": distortion is approximated");
        assertThat(folder.resolve("sheet.json"))
                .content()
                .contains("multiply is approximated", "distortion is approximated");
        assertThat(IntStream.of(premultipliedOver(1, decode("sheet.png"))).min().orElseThrow())
                .isLessThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"GPU", "Stateless"})
    void emittersThatLeaveTheCpuBakeAlike(String simulator) throws IOException {
        String options = SMALL_SHEET + " --start 1.5 --fps 25";
        bake("cpu.png", options);
        rewrite("\"dialect\": \"mote\",", "$0 \"simulation\": \"" + simulator + "\",");
        assertThat(bake("other.png", options).err()).isEmpty();

        int[] cpu = colors(decode("cpu.png"));
        assertThat(differences(cpu, colors(decode("other.png"))).sum())
                .isLessThan(IntStream.of(cpu).sum() / 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.png", "out.gif", "out.mp4"})
    void twoBakesAreTheSameInAnyLocale(String name) throws IOException {
        Map<String, String> first = contents(bake(name, "--grid 2x2 --size 64x64 --loop"));
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            assertThat(contents(bake(name, "--grid 2x2 --size 64x64 --loop --threads 1")))
                    .isEqualTo(first);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void aGifAndAnMp4ShowTheFramesOfASequence() throws Exception {
        String options = "--size 72x56 --start 2 --duration 0.4 --fps 30 --background 203040";
        bake("frames/", options);
        bake("out.gif", options);
        bake("out.mp4", options);

        ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
        try (var gifFile =
                        ImageIO.createImageInputStream(folder.resolve("out.gif").toFile());
                var mp4File = NIOUtils.readableChannel(folder.resolve("out.mp4").toFile())) {
            gif.setInput(gifFile);
            FrameGrab mp4 = FrameGrab.createFrameGrab(mp4File);
            assertThat(gif.getNumImages(true)).isEqualTo(12);
            assertThat(mp4.getVideoTrack().getMeta().getTotalFrames()).isEqualTo(12);
            assertThat(mp4.getVideoTrack().getMeta().getTotalDuration()).isCloseTo(0.4, within(1e-6));
            for (int frame = 0; frame < 12; frame++) {
                int[] wanted = colors(decode(String.format(Locale.ROOT, "frames/frame_%04d.png", frame)));
                int[] packed = gif.read(frame).getRGB(0, 0, 72, 56, null, 0, 72);
                int[] inGif = IntStream.range(0, wanted.length)
                        .map(i -> (packed[i / 3] >> (16 - 8 * (i % 3))) & 0xFF)
                        .toArray();
                assertThat(inGif).startsWith(0x20, 0x30, 0x40);
                assertThat(differences(inGif, wanted).average().orElseThrow()).isLessThan(1.5);

                Picture video = mp4.getNativeFrame();
                int[] inMp4 = IntStream.range(0, 72 * 56)
                        .map(i -> (video.getPlaneData(0)[i / 72 * video.getWidth() + i % 72] + 112) * 255 / 219)
                        .toArray();
                int[] luma = IntStream.range(0, 72 * 56)
                        .map(i -> (int)
                                (0.2126 * wanted[3 * i] + 0.7152 * wanted[3 * i + 1] + 0.0722 * wanted[3 * i + 2]))
                        .toArray();
                assertThat(differences(inMp4, luma).average().orElseThrow()).isLessThan(1.5);
            }
        }
        assertThat(MP4Util.parseMovie(folder.resolve("out.mp4").toFile())
                        .getVideoTrack()
                        .getBoxes())
                .filteredOn(TrackHeaderBox.class::isInstance)
                .singleElement()
                .satisfies(header -> assertThat(((TrackHeaderBox) header).getCreated())
                        .as("no date of baking")
                        .isNegative());
    }

    @Test
    void anMp4StatesItsLevelAndHasItsIndexFirst() throws IOException {
        bake("out.mp4", "--size 5120x16 --frames 2 --start 1 --framing camera --supersample 1");

        try (var file = NIOUtils.readableChannel(folder.resolve("out.mp4").toFile())) {
            assertThat(MP4Util.getRootAtoms(file))
                    .extracting(atom -> atom.getHeader().getFourcc())
                    .containsSubsequence("ftyp", "moov", "mdat");
            AvcCBox codec = H264Utils.parseAVCC((VideoSampleEntry)
                    MP4Util.parseMovieChannel(file).getVideoTrack().getSampleEntries()[0]);
            assertThat(codec.getLevel())
                    .as("the first whose pictures may be so wide")
                    .isEqualTo(50);
        }
    }

    @Test
    void aShorterSequenceLeavesNoOldFramesAndNothingElseIsReplaced() throws IOException {
        bake("frames/", "--size 16x16 --frames 4");
        bake("frames/", "--size 16x16 --frames 2");
        assertThat(folder.resolve("frames").toFile().list())
                .containsExactlyInAnyOrder("frame_0000.png", "frame_0001.png", "frames.json");

        Files.copy(effect, folder.resolve("fire.json"));
        assertThat(bake("fire.png", SMALL_SHEET).out()).contains("fire.flipbook.json");
        assertThat(folder.resolve("fire.json")).hasSameBinaryContentAs(effect);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        out.jpg | --loop                             | 2 | -o must end in .png, .exr, .gif or .mp4
        out.png | --grid 8                           | 2 | --grid needs columns and rows
        out.png | --size 64x64 --padding 4           | 2 | leave no room for a frame
        out.png | --grid 2x2 --duration 1 --fps 30   | 2 | 30 frames do not fit in a grid of 2x2
        out.png | --duration NaN                     | 2 | --duration must be from
        out.gif | --fps 60                           | 2 | at most 50 frames a second
        out.gif | --alpha straight                   | 2 | only a PNG
        out.gif | --bits 16                          | 2 | only a PNG
        out.png | --for cocos                        | 2 | --for takes libgdx, pixi, godot, unity, unreal
            out.png | --for godot,unity                  | 2 | bake a sheet for each
            out.exr | --for pixi                         | 2 | must be a PNG of 8 bits
            out.png | --for unity --pack                 | 2 | need a grid
            out.png | --passes motion --pack             | 2 | motion vectors need a grid
            out.gif | --passes normal                    | 2 | only a sheet has --passes
            out.png | --directions 8 --grid 4x4          | 2 | must be a multiple of 8
            out.png | --solo Smoke                       | 2 | there is no emitter Smoke; it has Soot, Steam, Sparks
            out.png | --settings game                    | 1 | there are no bake settings "game"; it has none
            out.png | --bits 12                          | 2 | --bits must be 8 or 16
        out.png | --grid 10x10 --size 256x256        | 2 | set --size to 250x250
        out.mp4 | --size 8000x8000                   | 2 | more than H.264's highest level holds
        out.mp4 | --size 63x64                       | 2 | an even width and height
        out.mp4 | --size 5000x5000                   | 1 | take more than 2 GB
        layers.mote/out.png | --grid 1x1 --size 8x8  | 1 | cannot write it
        """)
    void mistakesAreExplainedAndWriteNothing(String output, String options, int status, String message) {
        CommandResult outcome = run(effect, output, options);
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.err()).contains(message);
        assertThat(folder.toFile().list()).containsExactly("layers.mote");
    }

    /**
     * The largest error of a premultiplied sheet that was baked {@link #AS_RENDERED}, in steps of sRGB over black, grey
     * and white.
     */
    private int worstAgainstDirectRenders(String name) throws Exception {
        BufferedImage sheet = ImageIO.read(folder.resolve(name).toFile());
        double max = (1 << sheet.getColorModel().getComponentSize(0)) - 1;
        InputProject input = InputProject.read(CommandResult.SERVICES, effect.toString(), TargetRuntime.MOTE);
        Simulation simulation = BakeSource.of(input.project(), input.assets())
                .start(WorkerPool.SINGLE_THREADED, new TableCache(), GpuCapabilities.NONE, EventSchedule.NONE)
                .simulation();
        Viewpoint camera = Viewpoint.of(input.project());
        ElementList list = new ElementList();
        int worst = 0;
        try (var _ = OffscreenContext.open();
                OffscreenRenderer renderer = new OffscreenRenderer()) {
            for (int frame = 0; frame < 8; frame++) {
                while (simulation.steps() < 60 + 3 * frame) {
                    simulation.step();
                }
                new ElementListBuilder(simulation).fill(list, camera, _ -> true);
                int[] cell = sheet.getRaster().getPixels(frame % 4 * SIDE, frame / 4 * SIDE, SIDE, SIDE, (int[]) null);
                for (float grey : new float[] {0, 0.2f, 1}) {
                    RgbaImage direct = renderer.renderImage(
                            list,
                            new FrameSettings(
                                    SIDE,
                                    SIDE,
                                    4,
                                    camera,
                                    input.project().look(),
                                    new ViewBackground(new Rgba(grey, grey, grey, 1), false)));
                    int[] shown = premultipliedOver(grey, cell.length, at -> cell[at] / max);
                    worst = Math.max(
                            worst, differences(shown, colors(direct)).max().orElseThrow());
                }
            }
        }
        return worst;
    }

    private static Map<String, String> contents(CommandResult outcome) throws IOException {
        Map<String, String> contents = new HashMap<>();
        for (String file : outcome.out().lines().toList()) {
            contents.put(file, Files.readString(Path.of(file), StandardCharsets.ISO_8859_1));
        }
        return contents;
    }

    /** One cell of a sheet with four columns. */
    private static RgbaImage cell(RgbaImage sheet, int frame) {
        byte[] rgba = new byte[4 * SIDE * SIDE];
        for (int y = 0; y < SIDE; y++) {
            sheet.bytes()
                    .get(4 * ((frame / 4 * SIDE + y) * sheet.width() + frame % 4 * SIDE), rgba, 4 * SIDE * y, 4 * SIDE);
        }
        return new RgbaImage(SIDE, SIDE, 4, rgba);
    }

    /** From each of sixteen frames to the next, and from the last to the first. */
    private static int[] changes(RgbaImage sheet) {
        return IntStream.range(0, 16)
                .map(frame -> differences(
                                premultipliedOver(0.2, cell(sheet, frame)),
                                premultipliedOver(0.2, cell(sheet, (frame + 1) % 16)))
                        .sum())
                .toArray();
    }

    private static int[] colors(RgbaImage image) {
        return premultipliedOver(0, image);
    }

    /** Red, green and blue for each pixel, blended in linear light. */
    private static int[] premultipliedOver(double grey, RgbaImage image) {
        ByteBuffer rgba = image.bytes();
        return premultipliedOver(grey, rgba.limit(), at -> (rgba.get(at) & 0xFF) / 255.0);
    }

    private static int[] premultipliedOver(double grey, int channels, IntToDoubleFunction rgba) {
        return IntStream.range(0, channels)
                .filter(at -> at % 4 < 3)
                .map(at -> {
                    double light = Srgb.decode(rgba.applyAsDouble(at)) + grey * (1 - rgba.applyAsDouble(at | 3));
                    return (int) Math.round(255 * Srgb.encode(Math.min(light, 1)));
                })
                .toArray();
    }

    private static IntStream differences(int[] these, int[] those) {
        return IntStream.range(0, these.length).map(i -> Math.abs(these[i] - those[i]));
    }
}
