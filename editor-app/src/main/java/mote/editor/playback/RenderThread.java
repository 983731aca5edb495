package mote.editor.playback;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import mote.gl.context.NoContextException;
import mote.gl.render.FrameSettings;
import mote.model.project.PostProcessing;
import mote.render.element.ElementList;
import mote.simulation.compile.NestingException;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;

/** The render thread. It works on the newest request and drops the rest, and sleeps when there is nothing to do. */
public final class RenderThread implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(RenderThread.class.getName());
    private static final long FRAME = TimeUnit.SECONDS.toNanos(1) / 60;

    /** How long catching up runs before checking for a newer request. Work that fits in this time is always shown. */
    private static final long SLICE = TimeUnit.MILLISECONDS.toNanos(120);

    /**
     * During a long catch-up, intermediate frames keep the camera responsive, but take at most a quarter of the time.
     */
    private static final long MAX_FRAME_GAP = TimeUnit.MILLISECONDS.toNanos(400);

    /** How long a paused frame must be unchanged before it is drawn again at full quality. */
    private static final long REFINE_AFTER = TimeUnit.MILLISECONDS.toNanos(150);

    /** A driver that is resetting needs a moment before it gives a new context. */
    private static final long DRIVER_PAUSE = TimeUnit.MILLISECONDS.toNanos(300);

    /**
     * What to show, and how.
     *
     * @param frameSettings the settings of one view; each view uses its own project's post-processing
     * @param overdraw whether to colour each pixel by how many times it is drawn to
     * @param hidden the ids of emitters that are simulated but not drawn
     */
    public record Request(
            DesiredSimulationState target,
            FrameSettings frameSettings,
            boolean overdraw,
            Set<Integer> hidden,
            @Nullable ComparisonSource comparedSource,
            ComparisonMode mode) {}

    /** A click at a point, in fractions of the frame from its top left. */
    private record Pick(double x, double y, Consumer<Optional<Integer>> then) {}

    private final AtomicReference<@Nullable Pick> pendingPick = new AtomicReference<>();
    private final FrameListener listener;
    private final Executor uiExecutor;
    private final Thread thread;
    private final AtomicReference<@Nullable Request> pending = new AtomicReference<>();
    private final Semaphore uiReady = new Semaphore(1);
    private final ElementList list = new ElementList();
    private final AdaptiveQuality quality = new AdaptiveQuality();

    private volatile boolean closed;
    private @Nullable PreviewRenderer renderer;
    private @Nullable ComparedSimulations simulations;
    private String contextError = "";
    private String lastFailure = "";
    private @Nullable Request retried;

    /** Whether a broken renderer was closed, and no new one has been opened yet. */
    private boolean needsNewRenderer;

    private boolean reducedQuality;
    private long lastTick;
    private long lastShown;
    private long drawingTime;

    public RenderThread(FrameListener listener, Executor uiExecutor) {
        this.listener = listener;
        this.uiExecutor = uiExecutor;
        thread = Thread.ofPlatform().daemon().name("mote-render").start(this::run);
    }

    /** Replaces any pending request, and returns at once. */
    public void request(Request request) {
        pending.set(request);
        LockSupport.unpark(thread);
    }

    /**
     * Finds the id of the emitter that the next frame shows at a point, in fractions of it from its top left. The
     * result goes to the UI thread.
     */
    public void pick(double x, double y, Consumer<Optional<Integer>> then) {
        pendingPick.set(new Pick(x, y, then));
    }

    /** Waits a moment for the thread, because some drivers crash a process that exits while they are drawing. */
    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        try {
            thread.join(2000);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        openRenderer();
        try (WorkerPool workers = new WorkerPool(Runtime.getRuntime().availableProcessors())) {
            while (!closed) {
                Request request = pending.getAndSet(null);
                if (request == null) {
                    LockSupport.park();
                    lastTick = System.nanoTime();
                } else {
                    serveSafely(request, workers);
                }
            }
        } catch (InterruptedException _) {
            // Closed while waiting for the UI thread.
        } finally {
            if (renderer != null) {
                renderer.close();
            }
        }
    }

    private void openRenderer() {
        try {
            renderer = new PreviewRenderer();
            needsNewRenderer = false;
            contextError = "";
            simulations = null;
        } catch (NoContextException | RuntimeException e) {
            contextError = String.valueOf(e.getMessage());
            log(e);
        }
    }

    /**
     * Serves a request. A module that throws only stops the preview until the next request. Drawing that fails is
     * retried in a new context, once per request.
     */
    private void serveSafely(Request request, WorkerPool workers) throws InterruptedException {
        if (needsNewRenderer) {
            openRenderer();
        }
        try {
            serve(request, workers);
        } catch (NestingException _) {
            simulations = null;
            uiExecutor.execute(() ->
                    listener.showError("The effect is nested too deeply to be played. The Problems panel says where."));
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError | OutOfMemoryError e) {
            simulations = null;
            log(e);
            if (!closeBrokenRenderer()) {
                reportFailure(
                        "The effect cannot be played as it is. Undo the last change, or disable the module at"
                                + " fault.",
                        e);
            } else if (request.equals(retried)) {
                reportFailure("The effect cannot be drawn. Undo the last change, or update the graphics driver.", e);
            } else {
                retried = request;
                sleep(DRIVER_PAUSE);
                pending.compareAndSet(null, request);
            }
        }
    }

    private boolean closeBrokenRenderer() {
        PreviewRenderer current = renderer;
        if (current == null || !current.isBroken()) {
            return false;
        }
        renderer = null;
        needsNewRenderer = true;
        try {
            current.close();
        } catch (RuntimeException e) {
            log(e);
        }
        return true;
    }

    private void reportFailure(String advice, Throwable failure) {
        String cause = failure.toString().lines().findFirst().orElse("");
        uiExecutor.execute(
                () -> listener.showError(advice + " Your project can still be saved, and the log has more.\n" + cause));
    }

    /** Logs a failure unless it repeats the last one, as it would with every move of the camera. */
    private void log(Throwable failure) {
        if (!failure.toString().equals(lastFailure)) {
            lastFailure = failure.toString();
            LOG.log(System.Logger.Level.WARNING, "the preview failed", failure);
        }
    }

    /** Returns when a newer request has come, or this one needs no more frames. */
    private void serve(Request request, WorkerPool workers) throws InterruptedException {
        ComparedSimulations active = simulations == null
                ? new ComparedSimulations(
                        request.target(), workers, renderer == null ? GpuSimulationHost.NONE : renderer)
                : simulations;
        simulations = active;
        active.setTarget(request.target(), request.comparedSource());
        do {
            long start = System.nanoTime();
            active.advance((start - lastTick) / 1e9);
            lastTick = start;
            active.catchUp(() -> System.nanoTime() - start < SLICE);
            if (!active.isBehind() || System.nanoTime() - lastShown > Math.max(MAX_FRAME_GAP, 3 * drawingTime)) {
                draw(active, request, false);
                sleep(start + FRAME - System.nanoTime());
            }
        } while (!isSuperseded() && (request.target().playing() || active.isBehind()));
        if (reducedQuality) {
            sleep(REFINE_AFTER);
            if (!isSuperseded()) {
                draw(active, request, true);
            }
        }
    }

    private void draw(ComparedSimulations active, Request request, boolean refined) throws InterruptedException {
        reducedQuality = !refined && !quality.isFull();
        FrameSettings frameSettings =
                reducedQuality ? quality.reduce(request.frameSettings()) : request.frameSettings();
        List<SeekableSimulation> shown = active.shown(request.mode());
        List<ByteBuffer> frames = new ArrayList<>();
        PlaybackStatus status = shown.getFirst().status(!reducedQuality, active.isBehind());
        PreviewRenderer current = renderer;
        if (current != null) {
            drawingTime = 0;
            shown.forEach(simulation -> frames.add(render(current, active, simulation, frameSettings, request)));
            if (!refined) {
                quality.recordFrameTime(drawingTime / 1e6);
            }
            answerPick(current, active, request);
        }
        deliver(frames, frameSettings, status);
    }

    private void answerPick(PreviewRenderer current, ComparedSimulations active, Request request) {
        Pick pick = pendingPick.getAndSet(null);
        if (pick != null) {
            SeekableSimulation shown = active.shown(request.mode()).getFirst();
            Set<Integer> emitters = shown.emittersWithParticles()
                    .filter(id -> !request.hidden().contains(active.originOf(shown, id)))
                    .collect(Collectors.toCollection(TreeSet::new));
            Optional<Integer> found = new EmitterPicker(current, shown, request)
                    .pick(pick.x(), pick.y(), emitters)
                    .map(id -> active.originOf(shown, id));
            uiExecutor.execute(() -> pick.then().accept(found));
        }
    }

    private ByteBuffer render(
            PreviewRenderer current,
            ComparedSimulations active,
            SeekableSimulation simulation,
            FrameSettings frameSettings,
            Request request) {
        simulation.fillDrawList(list, frameSettings, id -> !request.hidden().contains(active.originOf(simulation, id)));
        PostProcessing postProcessing = simulation.target().project().look();
        long start = System.nanoTime();
        ByteBuffer pixels = current.render(
                list,
                simulation.withStage(new FrameSettings(
                        frameSettings.width(),
                        frameSettings.height(),
                        frameSettings.samples(),
                        frameSettings.viewpoint(),
                        postProcessing,
                        frameSettings.environment())),
                request.overdraw());
        drawingTime += System.nanoTime() - start;
        return pixels;
    }

    private void deliver(List<ByteBuffer> frames, FrameSettings frameSettings, PlaybackStatus status)
            throws InterruptedException {
        uiReady.acquire();
        lastShown = System.nanoTime();
        String error = contextError;
        uiExecutor.execute(() -> {
            try {
                if (!frames.isEmpty()) {
                    listener.show(frames, frameSettings);
                }
                listener.showError(error);
                listener.report(status);
            } finally {
                uiReady.release();
            }
        });
    }

    private void sleep(long nanos) {
        long until = System.nanoTime() + nanos;
        while (!isSuperseded() && until - System.nanoTime() > 0) {
            LockSupport.parkNanos(until - System.nanoTime());
        }
    }

    private boolean isSuperseded() {
        return closed || pending.get() != null;
    }
}
