package mote.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import mote.bake.AlphaMode;
import mote.bake.BakeFraming;
import mote.bake.BakeOptionsException;
import mote.bake.BakeSettings;
import mote.bake.BakeSource;
import mote.bake.BakeTiming;
import mote.bake.BakedFrames;
import mote.bake.BitDepth;
import mote.bake.FrameCapture;
import mote.bake.Staging;
import mote.bake.output.FlipbookFormat;
import mote.bake.output.GifFormat;
import mote.bake.output.Mp4Format;
import mote.bake.output.OutputDestination;
import mote.bake.output.OutputFormat;
import mote.bake.output.PngSequenceFormat;
import mote.model.asset.ImageDecoder;
import mote.render.element.Viewpoint;
import mote.simulation.particle.WorkerPool;
import mote.stage.ScenarioPlayer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bake",
        description =
                "Bakes an effect to a flipbook sheet, a sequence of PNGs, a GIF or an MP4. It needs OpenGL, but no"
                        + " display.")
final class BakeCommand extends DrawingCommand {
    /** Seconds. */
    private static final int MAX_SECONDS = 3600;
    /** Pixels along a side, less what the grid does not divide. */
    private static final int DEFAULT_SHEET_SIDE = 2048;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png|gif|mp4|FOLDER/",
            description =
                    "Where to write; the suffix picks the format. A sheet or a folder gets a description in JSON.")
    private String output;

    @Option(
            names = "--grid",
            paramLabel = "COLUMNSxROWS",
            description = "A sheet's cells (default: 8x8). For other outputs, that many frames.")
    private @Nullable String grid;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description =
                    "In pixels, of the whole sheet (default: about 2048x2048) or else of a frame (default: 256x256).")
    private @Nullable String size;

    @Option(
            names = "--padding",
            paramLabel = "PIXELS",
            description = "Left empty inside each side of a sheet's cells (default: 0).")
    private int padding;

    @Option(names = "--loop", description = "Make the last frame lead into the first.")
    private boolean loop;

    @Option(
            names = "--start",
            paramLabel = "SECONDS",
            description = "When to begin (default: at the first particle, or once an endless effect has built up).")
    private @Nullable Double start;

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            description = "How long to bake (default: until the effect ends or repeats, if it does).")
    private @Nullable Double duration;

    @Option(
            names = "--fps",
            paramLabel = "RATE",
            description = "Frames a second (default: what fits the frames to the duration, or 30).")
    private @Nullable Double rate;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "How many (default: one for each cell, or what the duration takes).")
    private @Nullable Integer frames;

    @Option(
            names = "--alpha",
            paramLabel = "premultiplied|straight",
            description =
                    "How a PNG stores transparency (default: premultiplied, which alone keeps additive light exact).")
    private @Nullable String alpha;

    @Option(
            names = "--bits",
            paramLabel = "8|16",
            description =
                    "For each channel of a PNG (default: ${DEFAULT-VALUE}). Dense, dark smoke over white needs 16.")
    private int bits = 8;

    @Option(
            names = "--background",
            paramLabel = "RRGGBB",
            description = "Lay the effect over this colour (default: none for a PNG, black otherwise).")
    private @Nullable String background;

    @Option(
            names = "--supersample",
            paramLabel = "N",
            description = "Draw N by N pixels for each one (default: ${DEFAULT-VALUE}).")
    private int supersampling = 2;

    @Option(
            names = "--framing",
            paramLabel = "auto|camera",
            description = "Fit the effect in the frame, or keep the camera as it is (default: auto, unless you move the"
                    + " camera).")
    private @Nullable String framing;

    @Option(names = "--zoom", paramLabel = "FACTOR", description = "Show the effect this much larger (default: 1).")
    private float zoom = 1;

    @Option(
            names = "--feather",
            paramLabel = "PERCENT",
            description = "Fade out towards each edge, over this much of the frame (default: 0).")
    private float feather;

    @Override
    void checkOptions() {
        super.checkOptions();
        require(stage() != Staging.Use.VISIBLE, "a bake cannot show the stage; use --stage holdout");
        require(
                padding >= 0 && padding <= ImageDecoder.MAX_SIDE,
                "--padding must be from 0 to " + ImageDecoder.MAX_SIDE);
        require(start == null || (start >= 0 && start <= MAX_SECONDS), "--start must be from 0 to " + MAX_SECONDS);
        require(
                duration == null || (duration >= 0.01 && duration <= MAX_SECONDS),
                "--duration must be from 0.01 to " + MAX_SECONDS);
        require(rate == null || (rate >= 1 && rate <= 1000), "--fps must be from 1 to 1000");
        require(
                duration == null || rate == null || frames == null,
                "give at most two of --duration, --fps and --frames");
        require(
                supersampling >= 1 && supersampling <= BakeSettings.MAX_SUPERSAMPLING,
                "--supersample must be from 1 to " + BakeSettings.MAX_SUPERSAMPLING);
        require(zoom >= 0.01f && zoom <= 100, "--zoom must be from 0.01 to 100");
        require(feather >= 0 && feather <= 50, "--feather must be from 0 to 50");
        require(
                framing == null || framing.matches("auto|camera"),
                "--framing must be auto or camera (found " + framing + ")");
        OutputFormat format = format();
        require(padding == 0 || format instanceof FlipbookFormat, "only a sheet has --padding");
        format.checkSettings(settings(format, _ -> Viewpoint.CONFETTI)).ifPresent(problem -> require(false, problem));
    }

    @Override
    void play(ScenarioPlayer player, BakeSource source, WorkerPool workers) {
        OutputFormat format = format();
        BakeSettings settings = settings(format, pixelsHigh -> viewpoint(source.project(), pixelsHigh));
        try (ProgressBar progressBar = new ProgressBar(err())) {
            OutputDestination destination = new OutputDestination(outputPath(), inputFiles());
            format.requireReplaceable(
                    destination, Objects.requireNonNullElse(settings.timing().frameCount(), 1));
            BakedFrames baked = FrameCapture.of(source, settings, renderer(), workers, progressBar);
            List<Path> files = format.write(baked, destination, progressBar);
            progressBar.clear();
            baked.messages().forEach(this::warn);
            files.forEach(out()::println);
        } catch (BakeOptionsException e) {
            require(false, String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new CommandException("mote: cannot bake: " + e.getMessage());
        } catch (OutOfMemoryError _) {
            throw new CommandException(
                    "mote: cannot bake: there is not enough memory; ask for fewer or smaller frames");
        } catch (IOException e) {
            throw CommandException.cannotWrite(outputPath(), e);
        }
    }

    private Path outputPath() {
        try {
            return Path.of(output);
        } catch (InvalidPathException e) {
            throw new CommandException(output + ": error: not a usable path: " + e.getReason());
        }
    }

    private OutputFormat format() {
        String name = output.toLowerCase(Locale.ROOT);
        if (name.endsWith("/")
                || name.endsWith(File.separator)
                || (!name.isEmpty() && Files.isDirectory(outputPath()))) {
            return new PngSequenceFormat();
        } else if (name.endsWith(".gif")) {
            return new GifFormat();
        } else if (name.endsWith(".mp4")) {
            return new Mp4Format();
        }
        require(
                name.endsWith(".png"),
                "-o must end in .png, .gif or .mp4, or in / for a folder of frames (found " + output + ")");
        Dimensions pixels = size == null
                ? new Dimensions(
                        roundDown(DEFAULT_SHEET_SIDE, grid().width()), roundDown(DEFAULT_SHEET_SIDE, grid().height()))
                : size("2048x2048");
        return new FlipbookFormat(pixels.width(), pixels.height(), grid().width(), grid().height(), padding);
    }

    private static int roundDown(int pixels, int cells) {
        return Math.max(pixels / cells, 1) * cells;
    }

    private BakeSettings settings(OutputFormat format, IntFunction<Viewpoint> camera) {
        Dimensions frame = format instanceof FlipbookFormat sheet
                ? new Dimensions(sheet.frameWidth(), sheet.frameHeight())
                : size("256x256");
        boolean automatic = framing == null ? !cameraWasMoved() : framing.equals("auto");
        return new BakeSettings(
                frame.width(),
                frame.height(),
                supersampling,
                timing(format),
                new BakeFraming(camera.apply(frame.height()), automatic, zoom, feather / 100),
                alphaMode(format),
                depth(format));
    }

    private BitDepth depth(OutputFormat format) {
        require(bits == 8 || bits == 16, "--bits must be 8 or 16 (found " + bits + ")");
        require(bits == 8 || format.isPng(), "only a PNG can have --bits 16");
        return bits == 8 ? BitDepth.EIGHT : BitDepth.SIXTEEN;
    }

    private BakeTiming timing(OutputFormat format) {
        long cells = (long) grid().width() * grid().height();
        boolean gridded = format instanceof FlipbookFormat || grid != null;
        require(
                !gridded || cells <= BakeTiming.MAX_FRAMES,
                "--grid may have at most " + BakeTiming.MAX_FRAMES + " cells");
        boolean decided = duration != null && rate != null;
        Integer given = frames == null && grid != null && !decided && !(format instanceof FlipbookFormat)
                ? Integer.valueOf((int) cells)
                : frames;
        BakeTiming timing = new BakeTiming(start, duration, rate, given, loop, format.limits());
        Integer count = timing.frameCount();
        require(
                count == null || (count >= 1 && count <= BakeTiming.MAX_FRAMES),
                "a bake has from 1 to " + BakeTiming.MAX_FRAMES + " frames (found " + count + ")");
        return timing;
    }

    private AlphaMode alphaMode(OutputFormat format) {
        if (background == null && format.isPng()) {
            require(
                    alpha == null || alpha.matches("premultiplied|straight"),
                    "--alpha must be premultiplied or straight (found " + alpha + ")");
            return "straight".equals(alpha) ? AlphaMode.Alpha.STRAIGHT : AlphaMode.Alpha.PREMULTIPLIED;
        }
        require(alpha == null, "only a PNG without a --background has --alpha");
        String color = Objects.requireNonNullElse(background, "000000");
        require(
                color.matches("#?\\p{XDigit}{6}"),
                "--background needs six hexadecimal digits, such as 203040 (found " + color + ")");
        return new AlphaMode.Opaque(Integer.parseInt(color.replace("#", ""), 16));
    }

    private Dimensions size(String fallback) {
        return parseSize(
                Objects.requireNonNullElse(size, fallback), "--size needs a width and a height, such as " + fallback);
    }

    private Dimensions grid() {
        return parseSize(Objects.requireNonNullElse(grid, "8x8"), "--grid needs columns and rows, such as 8x8");
    }
}
