package mote.bake.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import mote.bake.BakeOptionsException;
import mote.bake.BakePass;
import mote.bake.BakeSettings;
import mote.bake.output.TargetEngine;
import mote.model.asset.ImageDecoder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of a bake as they were given. {@link BakePlan} fills in what is missing. */
public final class BakeOptions {
    /** Seconds. */
    private static final int MAX_SECONDS = 3600;

    @Option(
            names = "--for",
            split = ",",
            paramLabel = "ENGINE",
            description =
                    "Bake a sheet for libgdx, pixi, godot, unity or unreal: with the alpha that it expects, and a description that it loads.")
    List<String> engines = new ArrayList<>();

    @Option(
            names = "--passes",
            split = ",",
            paramLabel = "PASS",
            description = "Also write these of motion, normal and emissive, each as a sheet of its own.")
    List<String> passes = new ArrayList<>();

    @Option(names = "--pack", description = "Trim the frames of a sheet, and pack them without a grid.")
    boolean packs;

    @Option(
            names = "--directions",
            paramLabel = "4|8|16",
            description = "Bake the effect from this many sides, which share the sheet's cells.")
    int directions = 1;

    @Option(
            names = "--projection",
            paramLabel = "perspective|orthographic|isometric",
            description = "Isometric is orthographic, and looks down by 30 degrees (default: perspective).")
    @Nullable
    String projection;

    @Option(
            names = "--grid",
            paramLabel = "COLUMNSxROWS",
            description = "A sheet's cells (default: 8x8). For other outputs, that many frames.")
    @Nullable
    String grid;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description =
                    "In pixels, of the whole sheet (default: about 2048x2048) or else of a frame (default: 256x256).")
    @Nullable
    String size;

    @Option(
            names = "--padding",
            paramLabel = "PIXELS",
            description = "Left empty inside each side of a sheet's cells (default: 0).")
    int padding;

    @Option(names = "--loop", description = "Make the last frame lead into the first.")
    boolean loop;

    @Option(
            names = "--start",
            paramLabel = "SECONDS",
            description = "When to begin (default: at the first particle, or once an endless effect has built up).")
    @Nullable
    Double start;

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            description = "How long to bake (default: until the effect ends or repeats, if it does).")
    @Nullable
    Double duration;

    @Option(
            names = "--fps",
            paramLabel = "RATE",
            description = "Frames a second (default: what fits the frames to the duration, or 30).")
    @Nullable
    Double rate;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "How many (default: one for each cell, or what the duration takes).")
    @Nullable
    Integer frames;

    @Option(
            names = "--alpha",
            paramLabel = "premultiplied|straight",
            description =
                    "How a PNG stores transparency (default: straight with --for; otherwise premultiplied, which alone keeps additive light exact).")
    @Nullable
    String alpha;

    @Option(
            names = "--bits",
            paramLabel = "8|16",
            description = "For each channel of a PNG (default: ${DEFAULT-VALUE}).")
    int bits = 8;

    @Option(
            names = "--background",
            paramLabel = "RRGGBB",
            description = "Lay the effect over this colour (default: none for a PNG, black otherwise).")
    @Nullable
    String background;

    @Option(
            names = "--supersample",
            paramLabel = "N",
            description = "Draw N by N pixels for each one (default: ${DEFAULT-VALUE}).")
    int supersampling = 2;

    @Option(
            names = "--framing",
            paramLabel = "auto|camera",
            description = "Fit the effect in the frame, or keep the camera as it is (default: auto, unless you move the"
                    + " camera).")
    @Nullable
    String framing;

    @Option(names = "--zoom", paramLabel = "FACTOR", description = "Show the effect this much larger (default: 1).")
    float zoom = 1;

    @Option(
            names = "--feather",
            paramLabel = "PERCENT",
            description = "Fade out towards each edge, over this much of the frame (default: 0).")
    float feather;

    /** Reads arguments that Mote has put together itself. */
    public static BakeOptions parse(List<String> arguments) {
        try {
            return CommandLine.populateCommand(new BakeOptions(), arguments.toArray(String[]::new));
        } catch (CommandLine.ParameterException e) {
            throw new BakeOptionsException(String.valueOf(e.getMessage()));
        }
    }

    /** Throws {@link BakeOptionsException} if any option is wrong by itself. */
    public void check() {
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

        require(bits == 8 || bits == 16, "--bits must be 8 or 16 (found " + bits + ")");
        require(
                alpha == null || alpha.matches("premultiplied|straight"),
                "--alpha must be premultiplied or straight (found " + alpha + ")");
        require(
                background == null || background.matches("#?\\p{XDigit}{6}"),
                "--background needs six hexadecimal digits, such as 203040 (found " + background + ")");
        require(Set.of(1, 4, 8, 16).contains(directions), "--directions must be 4, 8 or 16 (found " + directions + ")");
        require(
                projection == null || projection.matches("perspective|orthographic|isometric"),
                "--projection must be perspective, orthographic or isometric (found " + projection + ")");
    }

    List<TargetEngine> targetEngines() {
        return chosen(TargetEngine.values(), TargetEngine::key, engines, "--for");
    }

    List<BakePass> bakePasses() {
        return chosen(BakePass.values(), BakePass::key, passes, "--passes");
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new BakeOptionsException(message);
        }
    }

    private static <T> List<T> chosen(T[] all, Function<T, String> key, List<String> typed, String option) {
        List<String> known = Stream.of(all).map(key).toList();
        List<String> names = typed.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .toList();
        names.forEach(name ->
                require(known.contains(name), option + " takes " + String.join(", ", known) + " (found " + name + ")"));
        return Stream.of(all).filter(each -> names.contains(key.apply(each))).toList();
    }
}
