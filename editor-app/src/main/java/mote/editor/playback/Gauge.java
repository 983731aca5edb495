package mote.editor.playback;

import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import mote.draw.DrawList;
import org.jspecify.annotations.Nullable;

/** Measures the {@link Load} of what is drawn, and remembers the most that it has been since the last edit. */
final class Gauge {
    /** Counting layers takes a small picture of its own, so while playing it is not done for every frame. */
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(100);

    private @Nullable Cue measured;
    private long lastCounted;
    private Load now = Load.NONE;
    private Load peak = Load.NONE;

    void measure(Cue cue, DrawList list, int particles, DoubleSupplier overdraw) {
        boolean edited = measured == null || !cue.simulatesAs(measured);
        boolean due = edited || !cue.playing() || System.nanoTime() - lastCounted > INTERVAL;
        now = new Load(
                due ? overdraw.getAsDouble() : now.overdraw(), list.runs().size(), particles);
        peak = edited ? now : peak.max(now);
        measured = cue;
        if (due) {
            lastCounted = System.nanoTime();
        }
    }

    Load now() {
        return now;
    }

    Load peak() {
        return peak;
    }
}
