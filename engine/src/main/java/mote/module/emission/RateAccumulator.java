package mote.module.emission;

import mote.base.cache.InternalSetup;
import mote.base.math.FloatMath;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.spi.Emission;
import mote.spi.Setup;

/** Turns a rate into whole numbers of particles, carrying the remainder to the next step. */
record RateAccumulator(int memorySlot, int cycleTotalSlot) {
    /** In particles. One that is due at the end of a step, but for this, spawns in that step. */
    private static final double STEP_TOLERANCE = 1e-5;
    /** The same for the end of a cycle, where a particle would be lost. It covers a curve's table, too. */
    private static final double CYCLE_TOLERANCE = 1e-3;

    static RateAccumulator create(Setup setup) {
        return new RateAccumulator(InternalSetup.of(setup).persistentMemory(0), setup.memory(0));
    }

    /** Emits for one step, at a rate in particles per second. */
    void emitAtRate(Emission emission, float rate) {
        emit(emission, rate, 0);
    }

    /** Emits at a rate, and an extra amount evenly over the step. */
    void emit(Emission emission, float rate, float extra) {
        if (emission instanceof CycleWindow window) {
            emitExactly(window, extra + rate * (window.to() - window.from()));
        } else {
            emitAsConfetti(emission, extra + rate * emission.step());
        }
    }

    /** Emits an amount evenly over a window. */
    void emitExactly(CycleWindow window, double amount) {
        double added = amount > 0 ? amount : 0;
        double cycleTotal = window.recall(cycleTotalSlot) + added;
        double tolerance = window.endsCycle()
                ? Math.min(CYCLE_TOLERANCE + cycleTotal * CycleWindow.ROUNDING, 0.5)
                : STEP_TOLERANCE;
        double before = window.recall(memorySlot);
        double count = Math.max(Math.floor(before + added + tolerance), 0);
        window.remember(cycleTotalSlot, cycleTotal);
        window.remember(memorySlot, Double.isFinite(count) ? before + added - count : 0);
        if (count > 0) {
            window.bear((long) count, (float) ((1 - before) / added), (float) (1 / added));
        }
    }

    private void emitAsConfetti(Emission emission, float amount) {
        float before = (float) emission.recall(memorySlot);
        float after = before + amount;
        emission.remember(memorySlot, Float.isFinite(after) ? FloatMath.fraction(after) : 0);
        if (after >= 1) {
            emission.bear((long) after, (1 - before) / amount, 1 / amount);
        }
    }

    static void check(String key, float rate, ProblemReporter reporter) {
        if (rate < 0) {
            reporter.add(
                    Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    key,
                    "is negative: Mote spawns nothing, and Confetti tries for billions and runs out of memory; use 0 or more");
        }
    }
}
