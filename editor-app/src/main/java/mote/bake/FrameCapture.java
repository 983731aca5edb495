package mote.bake;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import mote.gl.render.FrameSettings;
import mote.gl.render.MatteSettings;
import mote.gl.render.OffscreenRenderer;
import mote.model.project.PostProcessing;
import mote.render.element.Viewpoint;
import mote.simulation.particle.WorkerPool;

/**
 * One capture of an effect, on the thread whose OpenGL context the renderer belongs to. Hidden emitters count in timing
 * and framing, so that the layers of one effect line up.
 */
public final class FrameCapture {
    /** Pixels along the longer side of a frame that is drawn only to be measured. */
    private static final int TRIAL_SIDE = 128;
    /** This many particles show a steady effect's outline, however few times they are sampled at. */
    private static final int ENOUGH_PARTICLES = 400_000;

    /** The most times that the first, rough framing samples, and the second. */
    private static final int ROUGH_SAMPLES = 8;

    private static final int FINE_SAMPLES = 32;
    /** The most directions that framing looks from. Those in between show little more. */
    private static final int FRAMED_DIRECTIONS = 8;
    /**
     * The fraction of the frame that automatic framing leaves free at each side, and in which bloom and outliers fade
     * out.
     */
    private static final float MARGIN = 0.06f;

    /** The most frames over which a loop of pixel art is dithered. More would look like noise. */
    private static final int DISSOLVED_FRAMES = 2;

    private final BakeSource source;
    private final BakeSettings settings;
    private final ProgressListener progress;
    private final FramePlayer player;

    private FrameCapture(BakeSource source, BakeSettings settings, FramePlayer player, ProgressListener progress) {
        this.source = source;
        this.settings = settings;
        this.player = player;
        this.progress = progress;
    }

    /**
     * On one machine, the same source and settings always give the same frames.
     *
     * @throws BakeOptionsException if the settings cannot cover the effect
     * @throws IllegalArgumentException if the frames are too large or too many
     */
    public static BakedFrames of(
            BakeSource source,
            BakeSettings settings,
            OffscreenRenderer renderer,
            WorkerPool workers,
            ProgressListener progress) {
        try {
            return new FrameCapture(source, settings, new FramePlayer(source, renderer, workers, progress), progress)
                    .capture();
        } finally {
            renderer.gpuSimulator().releaseBuffers();
        }
    }

    private BakedFrames capture() {
        BakeTiming timing = settings.timing();
        PlayRange range = player.findRange(timing);
        FrameTimes draft = new FrameScheduler(timing, range).frameTimes();
        settings.requireMemoryFor(draft.frames());
        BakeView first = settings.isPixelArt() ? framePixels(draft) : frame(draft.times(), range);
        FrameScheduler scheduler = new FrameScheduler(
                timing, new EmptyFrameTrimmer(times -> visibility(times, first)).trim(range, timing, draft));
        scheduler.requireFit();
        FrameTimes frameTimes = settings.isPixelArt()
                ? scheduler.frameTimes().withOverlapUpTo(DISSOLVED_FRAMES)
                : scheduler.frameTimes();
        // Pixel art has no margin for what frames at other times show.
        BakeView view =
                settings.isPixelArt() && !scheduler.frameTimes().equals(draft) ? framePixels(frameTimes) : first;
        BakeSettings sized = settings.withSize(view.width(), view.height());
        sized.requireMemoryFor(frameTimes.frames());
        FrameDrawer drawer = new FrameDrawer(player, source, sized, frameTimes, progress);
        for (int direction = 0; direction < settings.directions(); direction++) {
            drawer.draw(view.turned((double) direction / settings.directions()));
        }
        List<BakedFrames.Frame> frames = drawer.frames();
        List<String> warnings = new ArrayList<>(scheduler.warnings());
        warnings.addAll(player.warnings());
        framingWarning(drawer.bounds()).ifPresent(warnings::add);
        bitDepthWarning(frames).ifPresent(warnings::add);
        return new BakedFrames(
                sized,
                frames,
                frameTimes.rate(),
                view.camera(),
                drawer.motionStrength(),
                BlendApproximations.of(source.project(), player.emittersSeen(), settings.alphaMode()),
                List.copyOf(warnings));
    }

    private BakeView framePixels(FrameTimes frameTimes) {
        return new PixelFramer(
                        settings,
                        Objects.requireNonNull(source.project().plane()).scale())
                .frame(view -> measure(view, frameTimes.times()).whole());
    }

    private BakeView frame(double[] times, PlayRange range) {
        BakeFraming composition = settings.composition();
        Optional<Viewpoint> framed = composition.automatic() ? fitCamera(times, range) : Optional.empty();
        return new BakeView(
                AutoFramer.zoomed(framed.orElse(composition.camera()), composition.zoom()),
                settings.width(),
                settings.height(),
                Math.max(composition.feather(), framed.isPresent() ? MARGIN : 0));
    }

    private Optional<Viewpoint> fitCamera(double[] times, PlayRange range) {
        AutoFramer framer = new AutoFramer((float) settings.width() / settings.height());
        double particles = range instanceof PlayRange.Steady ? player.particleCountAt(times[0]) : 0;
        int samples = (int) Math.clamp(ENOUGH_PARTICLES / particles, 1, ROUGH_SAMPLES);
        double[] few = atMost(samples, times);
        double[] many = atMost(samples * FINE_SAMPLES / ROUGH_SAMPLES, times);
        return framer.frame(
                        settings.composition().camera(),
                        AutoFramer.TRIAL_FILL,
                        camera -> measure(trial(camera), few).whole())
                .flatMap(rough -> framer.frame(
                        rough,
                        1 - 2 * MARGIN,
                        camera -> measure(trial(camera), many).withoutOutliers()));
    }

    /** Bloom and flare are left out, as they spread further in a small frame. */
    private CoverageHistogram measure(BakeView view, double[] times) {
        CoverageHistogram coverage = new CoverageHistogram(view.width(), view.height());
        int directions = Math.min(settings.directions(), FRAMED_DIRECTIONS);
        for (int direction = 0; direction < directions; direction++) {
            FrameSettings frameSettings = view.turned((double) direction / directions)
                    .trialSettings(source.project().look());
            player.play(
                    "Framing",
                    times,
                    frameSettings,
                    Set.of(),
                    (snapshot, _) -> coverage.add(snapshot.render(MatteSettings.PLAIN)));
        }
        return coverage;
    }

    /** At which of the times anything can be seen. */
    private BitSet visibility(double[] times, BakeView view) {
        BitSet seen = new BitSet();
        // A spark that shows in a trial render may be lost in a smaller frame.
        boolean asBaked = settings.isPixelArt() || Math.max(view.width(), view.height()) < TRIAL_SIDE;
        PostProcessing look = source.project().look();
        FrameSettings frameSettings = asBaked
                ? view.frameSettings(settings, look)
                : trial(view.camera()).trialSettings(look);
        MatteSettings matte = asBaked ? view.matte(settings, MatteSettings.Content.COLOR) : MatteSettings.PLAIN;
        player.play("Trimming", times, frameSettings, Set.of(), (snapshot, number) -> {
            LinearFrame frame = snapshot.render(matte);
            frame.feather(view.feather());
            seen.set(number, !frame.bounds().isEmpty());
        });
        return seen;
    }

    private BakeView trial(Viewpoint camera) {
        double scale = (double) TRIAL_SIDE / Math.max(settings.width(), settings.height());
        return new BakeView(
                camera, (int) Math.ceil(settings.width() * scale), (int) Math.ceil(settings.height() * scale), 0);
    }

    private static Optional<String> bitDepthWarning(List<BakedFrames.Frame> frames) {
        long coarse = frames.stream().filter(BakedFrames.Frame::coarse).count();
        return coarse == 0
                ? Optional.empty()
                : Optional.of("at 8 bits, dense smoke is over " + PremultipliedQuantizer.TOLERANCE
                        + "/255 off against white in " + coarse + " of " + frames.size()
                        + " frames; bake an EXR, or set the bits to 16 if the game keeps them");
    }

    private static Optional<String> framingWarning(List<FrameBounds> bounds) {
        long cut = bounds.stream().filter(FrameBounds::touchesEdge).count();
        if (bounds.stream().allMatch(FrameBounds::isEmpty)) {
            return Optional.of("nothing can be seen in any frame");
        }
        return cut == 0
                ? Optional.empty()
                : Optional.of("the effect touches the edge of its cell in " + cut + " of " + bounds.size()
                        + " frames, and will look cut off; zoom out, or feather the edges");
    }

    /** Picks times evenly, including the first, and the last if there is room. */
    private static double[] atMost(int max, double[] times) {
        return times.length <= max
                ? times
                : IntStream.range(0, max)
                        .mapToDouble(i -> times[i * (times.length - 1) / Math.max(max - 1, 1)])
                        .toArray();
    }
}
