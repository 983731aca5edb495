package mote.editor.playback;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Measures the {@link RenderCost} of what is drawn, and keeps its peak since the last edit. */
final class RenderCostMeter {
    /** Measuring overdraw takes an extra render, so while playing it is not done for every frame. */
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(100);

    private @Nullable DesiredSimulationState measured;
    private long lastCounted;
    private RenderCost now = RenderCost.NONE;
    private RenderCost peak = RenderCost.NONE;

    void measure(DesiredSimulationState target, int particles, Supplier<RenderCost> cost) {
        boolean edited = measured == null || !target.simulatesAs(measured);
        boolean due = edited || !target.playing() || System.nanoTime() - lastCounted > INTERVAL;
        now = due ? cost.get() : new RenderCost(now.overdraw(), now.drawCalls(), particles);
        peak = edited ? now : peak.max(now);
        measured = target;
        if (due) {
            lastCounted = System.nanoTime();
        }
    }

    RenderCost now() {
        return now;
    }

    RenderCost peak() {
        return peak;
    }
}
