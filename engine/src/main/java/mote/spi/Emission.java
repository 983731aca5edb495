package mote.spi;

/** One running emitter, as its pattern sees it during one step. */
public interface Emission extends Moment {
    /**
     * The emitter's age when this step began, counted from the start of its present round. For a {@code mote} emitter
     * that starts, loops or ends within a step, the pattern is asked about each part alone, and {@link #step} is the
     * part.
     */
    float age();

    /** Seconds for which the emitter runs, or that one round of its loop takes. */
    float duration();

    /** Metres that the emitter has moved in this step. */
    float distance();

    /** What a {@linkplain Setup#memory memory} holds. */
    double recall(int memory);

    void remember(int memory, double value);

    /**
     * Bears particles, the first at {@code first} and the rest {@code spacing} apart, both as fractions of the step.
     * The {@code confetti} dialect bears them all at the step's end.
     */
    void bear(long count, float first, float spacing);
}
