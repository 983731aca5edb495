package mote.module.emission;

import mote.base.cache.InternalSetup;
import mote.base.math.FloatMath;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.spi.Emission;
import mote.spi.Setup;

/** Turns a rate into whole numbers of particles, carrying the remainder to the next step. */
record RateAccumulator(int memorySlot) {
    static RateAccumulator create(Setup setup) {
        return new RateAccumulator(InternalSetup.of(setup).persistentMemory(0));
    }

    /** Emits for one step, at a rate in particles per second. */
    void emitAtRate(Emission emission, float rate) {
        emit(emission, rate * emission.step());
    }

    /** Emits an amount evenly over one step. */
    void emit(Emission emission, float amount) {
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
