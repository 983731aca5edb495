package mote.editor.cost;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import mote.editor.playback.DesiredSimulationState;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.OffscreenRenderer;
import mote.render.element.Viewpoint;
import org.jspecify.annotations.Nullable;

/** Keeps the {@link PeakCosts} of the previewed effect up to date. Use it on the JavaFX thread. */
public final class CostMonitor implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(CostMonitor.class.getName());

    /** A drag of the camera or of a slider starts no measurement until it has rested for this long. */
    private static final long DELAY_MILLIS = 250;

    /** How often a long measurement shows what it has found so far. */
    private static final long REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final ScheduledExecutorService executor = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("mote-costs").factory());
    private final ObjectProperty<PeakCosts> peaks;
    private volatile @Nullable Measurement current;

    /** It writes its results to the property. */
    public CostMonitor(ObjectProperty<PeakCosts> peaks) {
        this.peaks = peaks;
    }

    /** Measures an effect as a camera sees it, unless that is what it last measured. */
    public void measure(DesiredSimulationState target, Viewpoint viewpoint) {
        Measurement last = current;
        if (last == null || !last.covers(target, viewpoint)) {
            Measurement next = new Measurement(target, viewpoint);
            current = next;
            peaks.set(peaks.get().incomplete());
            var _ = executor.schedule(next, DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Stops measuring, and forgets the result. */
    public void clear() {
        current = null;
        peaks.set(PeakCosts.UNKNOWN);
    }

    /** Waits for the step in progress, because some drivers crash a process that exits while they are drawing. */
    @Override
    public void close() {
        current = null;
        executor.shutdownNow();
        executor.close();
    }

    private final class Measurement implements Runnable {
        private final DesiredSimulationState target;
        private final Viewpoint viewpoint;

        Measurement(DesiredSimulationState target, Viewpoint viewpoint) {
            this.target = target;
            this.viewpoint = viewpoint;
        }

        boolean covers(DesiredSimulationState other, Viewpoint otherViewpoint) {
            return target.showsAs(other) && viewpoint.equals(otherViewpoint);
        }

        @Override
        public void run() {
            if (!isCurrent()) {
                return;
            }
            try (var _ = OffscreenContext.open();
                    OffscreenRenderer renderer = new OffscreenRenderer()) {
                CostProfiler profiler = new CostProfiler(target, viewpoint, renderer);
                long reported = System.nanoTime();
                while (isCurrent() && !profiler.isDone()) {
                    profiler.step();
                    if (System.nanoTime() - reported > REPORT_NANOS) {
                        reported = System.nanoTime();
                        report(profiler.peaks());
                    }
                }
                report(profiler.peaks());
            } catch (NoContextException | RuntimeException e) {
                // The viewport plays the same effect, and says what is wrong.
                LOG.log(System.Logger.Level.DEBUG, "the costs could not be measured", e);
                report(PeakCosts.UNKNOWN);
            }
        }

        private boolean isCurrent() {
            return equals(current);
        }

        private void report(PeakCosts found) {
            Platform.runLater(() -> {
                if (isCurrent()) {
                    peaks.set(found);
                }
            });
        }
    }
}
