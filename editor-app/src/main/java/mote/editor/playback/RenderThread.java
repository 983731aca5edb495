package mote.editor.playback;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import mote.gl.context.NoContextException;
import mote.gl.render.FrameSettings;
import mote.model.project.DrawBudget;
import mote.model.project.PostProcessing;
import mote.render.drawlist.DrawList;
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
    private static final long LONGEST_GAP = TimeUnit.MILLISECONDS.toNanos(400);

    /** How long a paused frame must be unchanged before it is drawn again at full quality. */
    private static final long REFINE_AFTER = TimeUnit.MILLISECONDS.toNanos(150);

    /** A driver that is resetting needs a moment before it gives a new context. */
    private static final long DRIVER_PAUSE = TimeUnit.MILLISECONDS.toNanos(300);

    /**
     * What to show, and how.
     *
     * @param frameSettings the settings of one view; each view uses its own project's post-processing
     * @param hidden the ids of emitters that are simulated but not drawn
     * @param gauged whether to measure the {@link RenderCost} even of a project without a budget
     */
    public record Request(
            PlaybackTarget target,
            FrameSettings frameSettings,
            PreviewOptions options,
            Set<Integer> hidden,
            @Nullable ComparisonSource rival,
            ComparisonMode mode,
            boolean gauged) {}

    private final FrameListener listener;
    private final Executor toScreen;
    private final Thread thread;
    private final AtomicReference<@Nullable Request> inbox = new AtomicReference<>();
    private final Semaphore screenFree = new Semaphore(1);
    private final DrawList list = new DrawList();
    private final AdaptiveQuality quality = new AdaptiveQuality();
    private final RenderCostMeter costMeter = new RenderCostMeter();
    private volatile boolean closed;
    private @Nullable PreviewRenderer darkroom;
    private @Nullable ComparedSimulations playheads;
    private String noContext = "";
    private String lastFailure = "";
    private @Nullable Request retried;

    /** Whether a broken renderer was closed, and no new one has been opened yet. */
    private boolean darkroomDue;

    private boolean rough;
    private long lastTick;
    private long lastShown;
    private long drawingTime;

    public RenderThread(FrameListener listener, Executor toScreen) {
        this.listener = listener;
        this.toScreen = toScreen;
        thread = Thread.ofPlatform().daemon().name("mote-render").start(this::run);
    }

    /** Replaces any pending request, and returns at once. */
    public void request(Request request) {
        inbox.set(request);
        LockSupport.unpark(thread);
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
        openDarkroom();
        try (WorkerPool workers = new WorkerPool(Runtime.getRuntime().availableProcessors())) {
            while (!closed) {
                Request request = inbox.getAndSet(null);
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
            if (darkroom != null) {
                darkroom.close();
            }
        }
    }

    private void openDarkroom() {
        try {
            darkroom = new PreviewRenderer();
            darkroomDue = false;
            noContext = "";
            playheads = null;
        } catch (NoContextException | RuntimeException e) {
            noContext = String.valueOf(e.getMessage());
            log(e);
        }
    }

    /**
     * Serves a request. A module that throws only stops the preview until the next request. Drawing that fails is
     * retried in a new context, once per request.
     */
    private void serveSafely(Request request, WorkerPool workers) throws InterruptedException {
        if (darkroomDue) {
            openDarkroom();
        }
        try {
            serve(request, workers);
        } catch (NestingException _) {
            playheads = null;
            toScreen.execute(() ->
                    listener.explain("The effect is nested too deeply to be played. The Problems panel says where."));
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError | OutOfMemoryError e) {
            playheads = null;
            log(e);
            if (!closeSpoiltDarkroom()) {
                explain(
                        "The effect cannot be played as it is. Undo the last change, or disable the module at"
                                + " fault.",
                        e);
            } else if (request.equals(retried)) {
                explain("The effect cannot be drawn. Undo the last change, or update the graphics driver.", e);
            } else {
                retried = request;
                rest(DRIVER_PAUSE);
                inbox.compareAndSet(null, request);
            }
        }
    }

    private boolean closeSpoiltDarkroom() {
        PreviewRenderer room = darkroom;
        if (room == null || !room.isSpoilt()) {
            return false;
        }
        darkroom = null;
        darkroomDue = true;
        try {
            room.close();
        } catch (RuntimeException e) {
            log(e);
        }
        return true;
    }

    private void explain(String advice, Throwable failure) {
        String cause = failure.toString().lines().findFirst().orElse("");
        toScreen.execute(
                () -> listener.explain(advice + " Your project can still be saved, and the log has more.\n" + cause));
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
        ComparedSimulations heads = playheads == null
                ? new ComparedSimulations(
                        request.target(), workers, darkroom == null ? GpuSimulationHost.NONE : darkroom)
                : playheads;
        playheads = heads;
        heads.follow(request.target(), request.rival());
        do {
            long start = System.nanoTime();
            heads.pass((start - lastTick) / 1e9);
            lastTick = start;
            heads.catchUp(() -> System.nanoTime() - start < SLICE);
            if (!heads.isBehind() || System.nanoTime() - lastShown > Math.max(LONGEST_GAP, 3 * drawingTime)) {
                draw(heads, request, false);
                rest(start + FRAME - System.nanoTime());
            }
        } while (!isSuperseded() && (request.target().playing() || heads.isBehind()));
        if (rough) {
            rest(REFINE_AFTER);
            if (!isSuperseded()) {
                draw(heads, request, true);
            }
        }
    }

    private void draw(ComparedSimulations heads, Request request, boolean refined) throws InterruptedException {
        rough = !refined && !quality.isFull();
        FrameSettings frameSettings = rough ? quality.reduce(request.frameSettings()) : request.frameSettings();
        List<SeekableSimulation> shown = heads.shown(request.mode());
        List<ByteBuffer> pictures = new ArrayList<>();
        SeekableSimulation first = shown.getFirst();
        PlaybackStatus status = first.status(!rough, heads.isBehind());
        DrawBudget budget = first.target().project().budget();
        PreviewRenderer room = darkroom;
        if (room != null) {
            drawingTime = 0;
            // The first view is rendered last, which leaves its draw list for the cost meter.
            shown.reversed().forEach(head -> pictures.addFirst(develop(room, heads, head, frameSettings, request)));
            if (!refined) {
                quality.took(drawingTime / 1e6);
            }
            if (request.gauged() || budget != null) {
                costMeter.measure(
                        first.target(), list, status.particleCount(), () -> room.overdraw(list, frameSettings));
            }
        }
        hand(pictures, frameSettings, status.gauged(costMeter, budget));
    }

    private ByteBuffer develop(
            PreviewRenderer room,
            ComparedSimulations heads,
            SeekableSimulation head,
            FrameSettings frameSettings,
            Request request) {
        head.paint(list, frameSettings, id -> !request.hidden().contains(heads.originOf(head, id)));
        PostProcessing look = head.target().project().look();
        long start = System.nanoTime();
        ByteBuffer pixels = room.develop(
                list,
                new FrameSettings(
                        frameSettings.width(),
                        frameSettings.height(),
                        frameSettings.samples(),
                        frameSettings.viewpoint(),
                        look,
                        frameSettings.environment()),
                request.options());
        drawingTime += System.nanoTime() - start;
        return pixels;
    }

    private void hand(List<ByteBuffer> pictures, FrameSettings frameSettings, PlaybackStatus status)
            throws InterruptedException {
        screenFree.acquire();
        lastShown = System.nanoTime();
        String trouble = noContext;
        toScreen.execute(() -> {
            try {
                if (!pictures.isEmpty()) {
                    listener.show(pictures, frameSettings);
                }
                listener.explain(trouble);
                listener.report(status);
            } finally {
                screenFree.release();
            }
        });
    }

    private void rest(long nanos) {
        long until = System.nanoTime() + nanos;
        while (!isSuperseded() && until - System.nanoTime() > 0) {
            LockSupport.parkNanos(until - System.nanoTime());
        }
    }

    private boolean isSuperseded() {
        return closed || inbox.get() != null;
    }
}
