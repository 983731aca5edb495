package mote.bake;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import mote.app.EventSchedule;
import mote.base.cache.TableCache;
import mote.base.json.JsonWriter;
import mote.gl.render.FrameSettings;
import mote.gl.render.OffscreenRenderer;
import mote.gl.render.ViewBackground;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.PostProcessing;
import mote.module.emission.RateOverDistance;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.WorkerPool;
import mote.stage.ScenarioPlayer;

/** One capture of an effect, on the thread whose OpenGL context the renderer belongs to. */
public final class FrameCapture {
    /** Pixels along the longer side of a frame that is drawn only to be measured. */
    private static final int TRIAL_SIDE = 128;
    /** This many particles show a steady effect's outline, however few times they are sampled at. */
    private static final int ENOUGH_PARTICLES = 400_000;

    /** The most times that the first, rough framing samples, and the second. */
    private static final int ROUGH_SAMPLES = 8;

    private static final int FINE_SAMPLES = 32;
    /**
     * The fraction of the frame that automatic framing leaves free at each side, and in which bloom and outliers fade
     * out.
     */
    private static final float MARGIN = 0.06f;

    /** Streaks cross the whole frame, and would show as a box if they faded only where the rest does. */
    private static final float FLARE_FEATHER = 0.5f;

    private static final int MULTISAMPLING = 4;

    private final BakeSource source;
    private final BakeSettings settings;
    private final OffscreenRenderer renderer;
    private final WorkerPool workers;
    private final ProgressListener progress;
    private final TableCache tableCache = new TableCache();
    private final ElementList list = new ElementList();
    private final Set<Integer> emittersSeen = new HashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** It is left where the last pass ended. */
    private ScenarioPlayer player;

    private FrameCapture(
            BakeSource source,
            BakeSettings settings,
            OffscreenRenderer renderer,
            WorkerPool workers,
            ProgressListener progress) {
        this.source = source;
        this.settings = settings;
        this.renderer = renderer;
        this.workers = workers;
        this.progress = progress;
        renderer.gpuSimulator().releaseBuffers();
        player = start();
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
            return new FrameCapture(source, settings, renderer, workers, progress).capture();
        } finally {
            renderer.gpuSimulator().releaseBuffers();
        }
    }

    private BakedFrames capture() {
        BakeTiming timing = settings.timing();
        PlayRange range = new PlayRangeFinder(source, start(), timing).find(progress);
        FrameScheduler scheduler = new FrameScheduler(timing, range);
        settings.requireMemoryFor(scheduler.frameTimes().frames());
        BakeFraming composition = settings.composition();
        Optional<Viewpoint> framed =
                composition.automatic() ? frame(scheduler.frameTimes().times(), range) : Optional.empty();
        Viewpoint camera = AutoFramer.zoomed(framed.orElse(composition.camera()), composition.zoom());
        float feather = Math.max(composition.feather(), framed.isPresent() ? MARGIN : 0);
        EmptyFrameTrimmer trimmer = new EmptyFrameTrimmer(times -> visibility(times, camera, feather));
        scheduler = new FrameScheduler(timing, trimmer.trim(range, timing, scheduler.frameTimes()));
        scheduler.requireFit();
        FrameTimes frameTimes = scheduler.frameTimes();
        settings.requireMemoryFor(frameTimes.frames());
        warnings.addAll(scheduler.warnings());
        List<BakedFrames.Frame> frames = draw(frameTimes, camera, feather);
        checkMovement();
        if (frameTimes.overlap() > 0) {
            LoopSeamHider.hide(frames);
        }
        return new BakedFrames(
                settings,
                List.copyOf(frames),
                frameTimes.rate(),
                camera,
                BlendApproximations.of(source.project(), emittersSeen, settings.alphaMode()),
                List.copyOf(warnings));
    }

    private Optional<Viewpoint> frame(double[] times, PlayRange range) {
        AutoFramer framer = new AutoFramer((float) settings.width() / settings.height());
        double particles = 0;
        if (range instanceof PlayRange.Steady) {
            seek(times[0], "Timing", 0);
            particles = player.simulation().particleCount();
        }
        int samples = (int) Math.clamp(ENOUGH_PARTICLES / particles, 1, ROUGH_SAMPLES);
        double[] few = atMost(samples, times);
        double[] many = atMost(samples * FINE_SAMPLES / ROUGH_SAMPLES, times);
        return framer.frame(
                        settings.composition().camera(),
                        AutoFramer.TRIAL_FILL,
                        view -> measure(view, few).whole())
                .flatMap(rough -> framer.frame(
                        rough, 1 - 2 * MARGIN, view -> measure(view, many).withoutOutliers()));
    }

    private CoverageHistogram measure(Viewpoint view, double[] times) {
        FrameSettings frameSettings = trial(view);
        CoverageHistogram coverage = new CoverageHistogram(frameSettings.width(), frameSettings.height());
        play("Framing", times, frameSettings, this::trialRender, (frame, _) -> coverage.add(frame));
        return coverage;
    }

    /** At which of the times anything can be seen. */
    private BitSet visibility(double[] times, Viewpoint camera, float feather) {
        BitSet seen = new BitSet();
        // A spark that shows in a trial render may be lost in a smaller frame.
        boolean small = Math.max(settings.width(), settings.height()) < TRIAL_SIDE;
        FrameSettings frameSettings = small ? frameSettings(camera) : trial(camera);
        play("Trimming", times, frameSettings, small ? finalRender(feather) : this::trialRender, (frame, number) -> {
            frame.feather(feather);
            seen.set(number, !frame.bounds().isEmpty());
        });
        return seen;
    }

    private float[] trialRender(FrameSettings trial) {
        return renderer.renderWithAlpha(list, trial, 1, 0);
    }

    /** Bloom and flare are left out, as they spread further in a small frame. */
    private FrameSettings trial(Viewpoint view) {
        double scale = (double) TRIAL_SIDE / Math.max(settings.width(), settings.height());
        PostProcessing look = source.project().look();
        return new FrameSettings(
                (int) Math.ceil(settings.width() * scale),
                (int) Math.ceil(settings.height() * scale),
                0,
                view,
                new PostProcessing(look.exposure(), look.toneMapper(), 0, 0, 0, 0),
                ViewBackground.BLACK);
    }

    private FrameSettings frameSettings(Viewpoint camera) {
        int samples = settings.supersampling() == 1 ? MULTISAMPLING : 0;
        return new FrameSettings(
                settings.width(),
                settings.height(),
                samples,
                camera,
                source.project().look(),
                ViewBackground.BLACK);
    }

    private Function<FrameSettings, float[]> finalRender(float feather) {
        return frameSettings -> renderer.renderWithAlpha(
                list, frameSettings, settings.supersampling(), feather > 0 ? FLARE_FEATHER : 0);
    }

    /** A loop's first frames are held back, and each is cross-faded with the frame that comes one cycle later. */
    private List<BakedFrames.Frame> draw(FrameTimes frameTimes, Viewpoint camera, float feather) {
        FrameSettings frameSettings = frameSettings(camera);
        Queue<LinearFrame> firstFrames = new ArrayDeque<>();
        List<BakedFrames.Frame> frames = new ArrayList<>();
        List<FrameBounds> bounds = new ArrayList<>();
        play("Drawing", frameTimes.times(), frameSettings, finalRender(feather), (frame, number) -> {
            if (number < frameTimes.overlap()) {
                firstFrames.add(frame);
                return;
            }
            if (number >= frameTimes.frames()) {
                frame.fadeInto(firstFrames.remove(), (number - frameTimes.frames() + 1f) / (frameTimes.overlap() + 1));
            }
            frame.feather(feather);
            bounds.add(frame.bounds());
            frames.add(frame.encode(
                    settings.alphaMode(), settings.depth(), frameTimes.time(number % frameTimes.frames())));
        });
        Collections.rotate(frames, frameTimes.overlap());
        checkFraming(bounds);
        checkBitDepth(frames);
        return frames;
    }

    /** A projectile that stands still is only its head. */
    private void checkMovement() {
        AssetLibrary library = source.project().assets();
        List<String> idle = player.simulation().stores().stream()
                .map(ParticleStore::emitter)
                .filter(emitter ->
                        !emittersSeen.contains(emitter.id()) && !source.hidden().contains(emitter.id()))
                .filter(emitter ->
                        Asset.find(library.emissionPatterns(), emitter.source().emissionPatternId())
                                        .orElseThrow()
                                        .value()
                                instanceof RateOverDistance)
                .map(emitter -> JsonWriter.quote(emitter.name()))
                .distinct()
                .toList();
        if (!idle.isEmpty()) {
            warnings.add("nothing comes from " + String.join(" or ", idle)
                    + " until the effect moves; give it a --speed, or bake a scenario");
        }
    }

    private void checkBitDepth(List<BakedFrames.Frame> frames) {
        long coarse = frames.stream().filter(BakedFrames.Frame::coarse).count();
        if (coarse > 0) {
            warnings.add("at 8 bits, dense smoke is over " + PremultipliedQuantizer.TOLERANCE
                    + "/255 off against white in " + coarse + " of " + frames.size() + " frames; set the bits to 16");
        }
    }

    private void checkFraming(List<FrameBounds> bounds) {
        long cut = bounds.stream().filter(FrameBounds::touchesEdge).count();
        if (bounds.stream().allMatch(FrameBounds::isEmpty)) {
            warnings.add("nothing can be seen in any frame");
        } else if (cut > 0) {
            warnings.add("the effect touches the edge of its cell in " + cut + " of " + bounds.size()
                    + " frames, and will look cut off; zoom out, or feather the edges");
        }
    }

    /** Renders a frame at each of the ascending times, and passes it on with its number. */
    private void play(
            String stage,
            double[] times,
            FrameSettings frameSettings,
            Function<FrameSettings, float[]> render,
            ObjIntConsumer<LinearFrame> consumer) {

        if (times.length > 0 && player.stepsTo(times[0]) < 0) {
            renderer.gpuSimulator().releaseBuffers();
            player = start();
        }
        Simulation simulation = player.simulation();
        ElementListBuilder builder = new ElementListBuilder(simulation);
        for (int number = 0; number < times.length; number++) {
            seek(times[number], stage, (double) number / times.length);
            FrameSettings now = source.frameAt(times[number], player, frameSettings);
            builder.fill(list, now.viewpoint(), emitter -> !source.hidden().contains(emitter));
            emittersSeen.addAll(simulation.particlesByEmitter().keySet());
            emittersSeen.removeAll(source.hidden());
            consumer.accept(new LinearFrame(frameSettings.width(), frameSettings.height(), render.apply(now)), number);
        }
        warnings.addAll(simulation.warnings());
    }

    /** Reports progress after each step, which is where a bake can be cancelled. */
    private void seek(double time, String stage, double fraction) {
        progress.onProgress(stage, fraction);
        player.seek(time, () -> progress.onProgress(stage, fraction));
    }

    private ScenarioPlayer start() {
        ScenarioPlayer started =
                source.start(workers, tableCache, renderer.gpuSimulator().capabilities(), EventSchedule.NONE);
        started.simulation().keepPreviousStep();
        return started;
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
