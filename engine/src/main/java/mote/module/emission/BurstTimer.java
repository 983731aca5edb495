package mote.module.emission;

import mote.base.json.Json;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.spi.Emission;
import mote.spi.Setup;

/** Times bursts at an interval. The first is due at once. */
record BurstTimer(int memorySlot) {
    /** More bursts in a step than this means an interval too small to subtract, which would loop for ever. */
    private static final int MAX_PER_STEP = 1 << 16;

    static BurstTimer create(Setup setup, float firstInterval) {
        return new BurstTimer(setup.memory(firstInterval));
    }

    /**
     * Runs for one step.
     *
     * @param allowed the maximum number of bursts to count
     * @param spawning how many of those spawn particles
     * @return the number of bursts counted
     */
    long run(Emission emission, float interval, int count, long allowed, long spawning) {
        float elapsed = (float) emission.recall(memorySlot) + emission.step();
        long bursts = 0;
        while (elapsed >= interval && bursts < Math.min(allowed, MAX_PER_STEP)) {
            elapsed -= interval;
            if (bursts++ < spawning) {
                emission.bear(Integer.toUnsignedLong(count), 1 - elapsed / emission.step(), 0);
            }
        }
        emission.remember(memorySlot, elapsed);
        return bursts;
    }

    /** Returns how many bursts a step may hold when only time limits them. */
    static long unlimited(float interval) {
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
