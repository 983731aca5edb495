package mote.module.emission;

import mote.spi.Emission;

/**
 * The part of a loop cycle that one call of a pattern covers, in double precision, so that counts depend on neither
 * rounding nor the step. Times are seconds from the cycle's start. A {@code confetti} emitter has no such window: its
 * patterns add up floats, as that runtime does.
 */
public interface CycleWindow extends Emission {
    /** The relative error of a product or a ratio of numbers that were saved as floats. */
    double ROUNDING = 0x1p-22;

    double from();

    double to();

    boolean endsCycle();

    boolean loops();

    /** Returns how many particles the emitter instance has, with those that this step has scheduled so far. */
    long liveParticles();

    /** Spawns particles all at one time, which is clamped to the window. */
    void burst(long count, double time);

    /**
     * Whether the window has reached a time. A time at the very end of a loop cycle is never reached, because it is the
     * start of the next.
     */
    default boolean reaches(double time) {
        return time * (1 - ROUNDING) <= to() && (!loops() || isBeforeEnd(time));
    }

    /** Whether a time is earlier than the cycle's end by more than rounding. */
    default boolean isBeforeEnd(double time) {
        return time < duration() * (1 - ROUNDING);
    }
}
