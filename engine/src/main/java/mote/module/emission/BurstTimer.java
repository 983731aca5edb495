package mote.module.emission;

import mote.base.json.Json;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.kernel.live.LiveNumber;
import mote.spi.Emission;
import mote.spi.Setup;

/** Times bursts at an interval. The first is due at once. */
record BurstTimer(LiveNumber firstInterval, int startedSlot, int memorySlot, int nextTimeSlot) {
    /** More bursts in a step than this means an interval too small to subtract, which would loop for ever. */
    private static final int MAX_PER_STEP = 1 << 16;

    static BurstTimer create(Setup setup, LiveNumber firstInterval) {
        return new BurstTimer(firstInterval, setup.memory(0), setup.memory(0), setup.memory(0));
    }

    /** Bursts for as long as the emitter runs, which excludes the moment at which it ends. */
    void repeat(Emission emission, float interval, int count) {
        if (emission instanceof CycleWindow window) {
            runExactly(window, interval, count, unlimited(interval), false);
        } else {
            runAsConfetti(emission, interval, count, unlimited(interval), Long.MAX_VALUE);
        }
    }

    /** Makes at most a number of bursts, and returns how many it made. The last may come as the emitter ends. */
    long repeatUpTo(Emission emission, float interval, int count, long allowed) {
        return emission instanceof CycleWindow window
                ? runExactly(window, interval, count, allowed, true)
                : runAsConfetti(emission, interval, count, allowed, allowed);
    }

    /** Bursts at a changing interval, at most once in a step. */
    void repeatAlong(Emission emission, LinearRamp intervals, int count) {
        if (emission instanceof CycleWindow window) {
            double time = window.recall(nextTimeSlot);
            if (window.reaches(time) && window.isBeforeEnd(time)) {
                window.burst(Integer.toUnsignedLong(count), time);
                double next = intervals.endOfInterval(window, time);
                window.remember(nextTimeSlot, next < window.to() ? intervals.endOfInterval(window, window.to()) : next);
            }
        } else {
            float interval = intervals.advance(emission);
            runAsConfetti(emission, interval, count, unlimited(interval), 1);
        }
    }

    private long runExactly(CycleWindow window, float interval, int count, long allowed, boolean includesEnd) {
        double time = window.recall(nextTimeSlot);
        long bursts = 0;
        while (bursts < Math.min(allowed, MAX_PER_STEP)
                && window.reaches(time)
                && (includesEnd || window.isBeforeEnd(time))) {
            window.burst(Integer.toUnsignedLong(count), time);
            time += Math.max(interval, 0);
            bursts++;
        }
        window.remember(nextTimeSlot, time);
        return bursts;
    }

    /**
     * Runs for one step.
     *
     * @param allowed the maximum number of bursts to count
     * @param spawning how many of those spawn particles
     * @return the number of bursts counted
     */
    private long runAsConfetti(Emission emission, float interval, int count, long allowed, long spawning) {
        float before =
                emission.recall(startedSlot) == 0 ? firstInterval.get(emission) : (float) emission.recall(memorySlot);
        float elapsed = before + emission.step();
        long bursts = 0;
        while (elapsed >= interval && bursts < Math.min(allowed, MAX_PER_STEP)) {
            elapsed -= interval;
            if (bursts++ < spawning) {
                emission.bear(Integer.toUnsignedLong(count), 1 - elapsed / emission.step(), 0);
            }
        }
        emission.remember(startedSlot, 1);
        emission.remember(memorySlot, elapsed);
        return bursts;
    }

    /** Returns how many bursts a step may hold when only time limits them. */
    private static long unlimited(float interval) {
        return interval > 0 ? Long.MAX_VALUE : 1;
    }

    static void check(String key, float interval, ProblemReporter reporter) {
        // Below about a billionth of a second, subtracting the interval from a step's length changes nothing in a
        // float.
        if (!(interval > 1e-9f)) {
            reporter.add(
                    Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    key,
                    "must be above 0 (found " + Json.Numeral.of(interval).digits() + "), or Confetti hangs");
        }
    }
}
