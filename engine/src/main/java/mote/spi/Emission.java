package mote.spi;

/** An emitter instance, as its emission pattern sees it during one step. */
public interface Emission extends Moment {
    /**
     * Returns the emitter's age when this step began, counted from the start of its current loop cycle. If a
     * {@code mote} emitter starts, loops or ends within a step, the pattern is called for each part of the step, and
     * {@link #step} is the length of that part.
     */
    float age();

    /** Returns how many seconds the emitter runs, or one cycle of its loop takes. */
    float duration();

    /** Returns how many metres the emitter has moved in this step. */
    float distance();

    /** Returns the value of a {@linkplain Setup#memory memory}. */
    double recall(int memory);

    void remember(int memory, double value);

    /**
     * Spawns particles, the first at {@code first} and the rest {@code spacing} apart, both as fractions of the step.
     * The {@code confetti} dialect spawns them all at the step's end.
     */
    void bear(long count, float first, float spacing);
}
