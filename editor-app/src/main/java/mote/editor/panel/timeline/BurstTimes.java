package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.List;
import mote.module.emission.BurstList;
import mote.module.emission.CountedBursts;
import mote.module.emission.CycleWindow;
import mote.module.emission.PeriodicBurst;
import mote.module.emission.RampedIntervalBursts;
import mote.module.emission.SingleBurst;
import mote.spi.Dice;
import mote.spi.Emission;
import mote.spi.EmissionPattern;
import mote.spi.Setup;

/** Finds when a pattern bursts by running its own kernel, so that the marks cannot disagree with the simulation. */
sealed class BurstTimes implements Setup, Emission {
    /** More marks than this could not be told apart. */
    private static final int MAX_BURSTS = 400;

    private static final int MAX_STEPS = 20_000;

    final float step;
    final float duration;
    private final List<Double> memories = new ArrayList<>();
    final List<Double> times = new ArrayList<>();
    int stepIndex;

    private BurstTimes(float step, float duration) {
        this.step = step;
        this.duration = duration;
    }

    static boolean isBursting(EmissionPattern pattern) {
        return pattern instanceof SingleBurst
                || pattern instanceof CountedBursts
                || pattern instanceof PeriodicBurst
                || pattern instanceof RampedIntervalBursts
                || pattern instanceof BurstList;
    }

    /**
     * The burst times in seconds from the emitter's start. A list's are in its own order, even those too late to
     * happen.
     */
    static List<Double> of(EmissionPattern pattern, LaunchTimeSpan span, float step) {
        if (pattern instanceof BurstList list) {
            return list.bursts().stream()
                    .map(burst -> (double) Math.max(burst.time(), 0))
                    .toList();
        } else if (!isBursting(pattern)) {
            return List.of();
        }
        double duration = span.length();
        BurstTimes trial = span.rules().hasExactEmission()
                ? new Exact(step, (float) duration, span.loops())
                : new BurstTimes(step, (float) duration);
        EmissionPattern.Kernel kernel = pattern.compile(trial);
        for (int i = 0; i < MAX_STEPS && i * (double) step < duration && trial.times.size() < MAX_BURSTS; i++) {
            trial.stepIndex = i;
            kernel.emit(trial);
        }
        return trial.times.stream().filter(time -> time <= duration).toList();
    }

    @Override
    public void bear(long count, float first, float spacing) {
        if (count > 0 && times.size() < MAX_BURSTS) {
            times.add(age() + (double) Math.clamp(first, 0, 1) * step);
        }
    }

    @Override
    public int memory(double initial) {
        memories.add(initial);
        return memories.size() - 1;
    }

    @Override
    public double recall(int memory) {
        return memories.get(memory);
    }

    @Override
    public void remember(int memory, double value) {
        memories.set(memory, value);
    }

    @Override
    public float age() {
        return stepIndex * step;
    }

    @Override
    public float time() {
        return age();
    }

    @Override
    public float duration() {
        return duration;
    }

    @Override
    public float step() {
        return step;
    }

    @Override
    public float distance() {
        return 0;
    }

    @Override
    public int randomStream(long seed) {
        throw unneeded();
    }

    @Override
    public int parameter(String name) {
        throw unneeded();
    }

    @Override
    public int scratch() {
        throw unneeded();
    }

    @Override
    public float parameter(int handle, int component) {
        throw unneeded();
    }

    @Override
    public Dice dice(int stream, int index) {
        throw unneeded();
    }

    private static UnsupportedOperationException unneeded() {
        return new UnsupportedOperationException("a burst pattern needs only a clock and a memory");
    }

    private static final class Exact extends BurstTimes implements CycleWindow {
        private final boolean loops;

        Exact(float step, float duration, boolean loops) {
            super(step, duration);
            this.loops = loops;
        }

        /** No pattern whose bursts are listed asks. */
        @Override
        public long liveParticles() {
            return 0;
        }

        @Override
        public double from() {
            return stepIndex * (double) step;
        }

        @Override
        public double to() {
            return Math.min(from() + step, duration);
        }

        @Override
        public boolean endsCycle() {
            return to() == duration;
        }

        @Override
        public boolean loops() {
            return loops;
        }

        @Override
        public void burst(long count, double time) {
            if (count > 0 && times.size() < MAX_BURSTS) {
                times.add(Math.clamp(time, from(), to()));
            }
        }
    }
}
