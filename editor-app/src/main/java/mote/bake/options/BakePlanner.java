package mote.bake.options;

import static mote.bake.options.BakeOptions.require;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mote.bake.AlphaMode;
import mote.bake.BakeFraming;
import mote.bake.BakePass;
import mote.bake.BakeSettings;
import mote.bake.BakeTiming;
import mote.bake.BitDepth;
import mote.bake.PassSettings;
import mote.bake.output.FlipbookFormat;
import mote.bake.output.GifFormat;
import mote.bake.output.Mp4Format;
import mote.bake.output.OutputFormat;
import mote.bake.output.PngSequenceFormat;
import mote.bake.output.SheetGrid;
import mote.bake.output.SheetLayout;
import mote.bake.output.TargetEngine;
import mote.model.project.Project;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Chooses what a bake's options leave open, and refuses those that contradict each other. */
final class BakePlanner {
    private static final Pattern PAIR = Pattern.compile("([1-9]\\d{0,4})x([1-9]\\d{0,4})");

    /** Pixels along a side, less what the grid does not divide. */
    private static final int DEFAULT_SHEET_SIDE = 2048;

    private static final Size DEFAULT_FRAME = new Size(256, 256);
    private static final SheetGrid DEFAULT_GRID = new SheetGrid(8, 8);
    private static final int FRAMES_PER_DIRECTION = 16;

    /** The angle at which a square tile on the ground is twice as wide as it is high. */
    private static final double ISOMETRIC_ELEVATION = Math.toRadians(30);

    private final BakeOptions options;
    private final OutputKind kind;
    private final Project project;
    private final List<TargetEngine> engines;
    private final List<BakePass> passes;
    private final boolean isPixelArt;

    /** In pixels, or in cells. */
    private record Size(int width, int height) {}

    BakePlanner(BakeOptions options, OutputKind kind, Project project) {
        this.options = options;
        this.kind = kind;
        this.project = project;
        engines = options.targetEngines();
        passes = options.bakePasses();
        isPixelArt = project.pixelArt().isPresent();
    }

    BakePlan plan(IntFunction<Viewpoint> camera, boolean cameraWasMoved) {
        checkOutput();
        checkEngines();
        SheetGrid grid = grid();
        OutputFormat format = switch (kind) {
            case PNG, EXR -> new FlipbookFormat(grid, options.padding, options.packs, engines);
            case FRAMES -> new PngSequenceFormat();
            case GIF -> new GifFormat();
            case MP4 -> new Mp4Format();
        };
        BakeTiming timing = timing(grid, format);
        Size frame = frameSize(grid);
        boolean automatic = options.framing == null ? !cameraWasMoved : options.framing.equals("auto");
        BakeSettings settings = new BakeSettings(
                frame.width,
                frame.height,
                isPixelArt ? 1 : options.supersampling,
                timing,
                new BakeFraming(projected(camera.apply(frame.height)), automatic, options.zoom, options.feather / 100),
                alphaMode(),
                kind == OutputKind.EXR ? BitDepth.HALF_FLOAT : options.bits == 8 ? BitDepth.EIGHT : BitDepth.SIXTEEN,
                new PassSettings(passes, engines.contains(TargetEngine.UNREAL), options.padding),
                options.directions,
                pixelMode());
        format.checkSettings(settings).ifPresent(problem -> require(false, problem));
        return new BakePlan(settings, format);
    }

    private void checkOutput() {
        require(kind.isSheet() || options.padding == 0, "only a sheet has --padding");
        require(kind.isSheet() || engines.isEmpty(), "only a sheet is baked --for an engine");
        require(kind.isSheet() || passes.isEmpty(), "only a sheet has --passes");
        require(kind.isSheet() || !options.packs, "only a sheet has --pack");
        require(kind.isSheet() || options.directions == 1, "only a sheet has --directions");
        require(kind.isPng() || options.bits == 8, "only a PNG can have --bits 16");
        require(
                options.alpha == null || (kind.isPng() && options.background == null),
                "only a PNG without a --background has --alpha");
        require(!options.packs || options.background == null, "a --background leaves nothing for --pack to trim");
        require(!options.packs || !passes.contains(BakePass.MOTION), "motion vectors need a grid; leave out --pack");
        require(
                project.plane() == null || (options.directions == 1 && options.projection == null),
                "a 2D project is seen from the front, so it has no --directions or --projection");
    }

    private void checkEngines() {
        for (TargetEngine engine : engines) {
            TargetEngine first = engines.getFirst();
            require(
                    engine.drawsSprites() == first.drawsSprites(),
                    first.title() + " blends sRGB values and " + engine.title()
                            + " blends light, so bake a sheet for each");
            require(
                    !engine.drawsSprites() || (kind == OutputKind.PNG && options.bits == 8),
                    "a sheet for " + engine.title() + " must be a PNG of 8 bits");
            require(
                    engine.drawsSprites() || !options.packs,
                    engine.title() + "'s particles need a grid; leave out --pack");
        }
        boolean hasVectors = passes.contains(BakePass.MOTION) || passes.contains(BakePass.NORMAL);
        require(
                !hasVectors || !engines.containsAll(List.of(TargetEngine.UNITY, TargetEngine.UNREAL)),
                "green is up in Unity and down in Unreal, so bake a sheet for each");
    }

    /** Null for pixel art that gets a cell for each of its steps. */
    private @Nullable SheetGrid grid() {
        if (options.grid == null) {
            int frames = Math.clamp(
                    Objects.requireNonNullElse(options.frames, FRAMES_PER_DIRECTION), 1, BakeTiming.MAX_FRAMES);
            return options.directions > 1
                    ? new SheetGrid(frames, options.directions)
                    : isPixelArt && options.size == null ? null : DEFAULT_GRID;
        }
        Size cells = parse(options.grid, "--grid needs columns and rows, such as 8x8");
        require(
                (long) cells.width * cells.height <= BakeTiming.MAX_FRAMES,
                "--grid may have at most " + BakeTiming.MAX_FRAMES + " cells");
        require(
                cells.height % options.directions == 0,
                "each direction starts a row, so the rows of --grid must be a multiple of " + options.directions);
        return new SheetGrid(cells.width, cells.height);
    }

    private Size frameSize(@Nullable SheetGrid grid) {
        if (options.size == null && isPixelArt) {
            return DEFAULT_FRAME;
        } else if (grid == null || !kind.isSheet()) {
            return options.size == null
                    ? DEFAULT_FRAME
                    : parse(options.size, "--size needs a width and a height, such as 256x256");
        }
        Size sheet = options.size == null
                ? defaultSize(grid)
                : parse(options.size, "--size needs a width and a height, such as 2048x2048");
        SheetLayout.requireLoadable(sheet.width, sheet.height);
        Size frame = new Size(
                sheet.width / grid.columns() - 2 * options.padding, sheet.height / grid.rows() - 2 * options.padding);
        require(Math.min(frame.width, frame.height) >= 1, "the grid and the padding leave no room for a frame");
        require(
                sheet.width % grid.columns() == 0 && sheet.height % grid.rows() == 0,
                "a grid of " + grid.columns() + "x" + grid.rows() + " does not divide " + sheet.width + "x"
                        + sheet.height
                        + " pixels, so the frames would slide in play; set --size to "
                        + (sheet.width - sheet.width % grid.columns()) + "x"
                        + (sheet.height - sheet.height % grid.rows()) + ", or change --grid");
        return frame;
    }

    /** With directions the grid is seldom square, and the cells are. */
    private Size defaultSize(SheetGrid grid) {
        int longer = Math.max(grid.columns(), grid.rows());
        int cellWidth = Math.max(DEFAULT_SHEET_SIDE / (options.directions > 1 ? longer : grid.columns()), 1);
        int cellHeight = Math.max(DEFAULT_SHEET_SIDE / (options.directions > 1 ? longer : grid.rows()), 1);
        return new Size(cellWidth * grid.columns(), cellHeight * grid.rows());
    }

    private BakeTiming timing(@Nullable SheetGrid grid, OutputFormat format) {
        // A packed sheet has no cells to fill, so it can take any rate.
        Integer cells =
                grid == null || !kind.isSheet() || (options.packs && (options.rate != null || options.frames != null))
                        ? null
                        : Integer.valueOf(grid.cells() / options.directions);
        boolean countsCells = grid != null
                && options.grid != null
                && !kind.isSheet()
                && options.frames == null
                && (options.duration == null || options.rate == null);
        Integer frames =
                countsCells ? Integer.valueOf(Objects.requireNonNull(grid).cells()) : options.frames;
        BakeTiming timing = new BakeTiming(
                options.start,
                options.duration,
                options.rate,
                frames,
                options.loop,
                new BakeTiming.Limits(cells, format.maxRate(), defaultRate(format.maxRate())));
        Integer count = timing.frameCount();
        require(
                count == null || (count >= 1 && (long) count * options.directions <= BakeTiming.MAX_FRAMES),
                "a bake has from 1 to " + BakeTiming.MAX_FRAMES + " frames (found " + count + ")");
        if (grid != null && cells != null && count != null) {
            require(
                    count <= cells,
                    count * options.directions + " frames do not fit in a grid of " + grid.columns() + "x" + grid.rows()
                            + "; use a larger --grid");
        }
        return timing;
    }

    /** Pixel art has a frame for each step, or for every few if the file cannot play so many. */
    private double defaultRate(double maxRate) {
        double steps = (double) Math.round(1 / project.exactStep());
        return isPixelArt ? steps / Math.max(Math.ceil(steps / maxRate), 1) : BakeTiming.DEFAULT_RATE;
    }

    private BakeSettings.PixelMode pixelMode() {
        if (!isPixelArt) {
            return BakeSettings.PixelMode.OFF;
        }
        return options.size == null ? BakeSettings.PixelMode.EXACT_AND_FITTED : BakeSettings.PixelMode.EXACT;
    }

    /** Every engine's own materials and sprites blend straight alpha. An EXR is premultiplied by definition. */
    private AlphaMode alphaMode() {
        if (options.background != null) {
            return new AlphaMode.Opaque(Integer.parseInt(options.background.replace("#", ""), 16));
        } else if (!kind.isPng()) {
            return kind == OutputKind.EXR ? AlphaMode.Alpha.PREMULTIPLIED : AlphaMode.Opaque.BLACK;
        }
        boolean isStraight = options.alpha == null ? !engines.isEmpty() : options.alpha.equals("straight");
        if (engines.stream().anyMatch(TargetEngine::drawsSprites)) {
            return isStraight ? AlphaMode.Alpha.GAMMA_STRAIGHT : AlphaMode.Alpha.GAMMA_PREMULTIPLIED;
        }
        return isStraight ? AlphaMode.Alpha.STRAIGHT : AlphaMode.Alpha.PREMULTIPLIED;
    }

    private Viewpoint projected(Viewpoint camera) {
        if (!"isometric".equals(options.projection)) {
            return "orthographic".equals(options.projection) ? camera.toOrthographic() : camera;
        }
        Vec3 back = camera.position().minus(camera.target());
        double heading = StrictMath.atan2(back.x(), back.z());
        double level = StrictMath.cos(ISOMETRIC_ELEVATION);
        Vec3 direction =
                new Vec3((float) (level * StrictMath.sin(heading)), (float) StrictMath.sin(ISOMETRIC_ELEVATION), (float)
                        (level * StrictMath.cos(heading)));
        return new Viewpoint(
                camera.target().plus(direction.times(back.length())), camera.target(), camera.fieldOfView(), true);
    }

    private static Size parse(String text, String message) {
        Matcher pair = PAIR.matcher(text);
        require(pair.matches(), message + " (found " + text + ")");
        return new Size(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
    }
}
