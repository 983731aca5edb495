package mote.spi;

/** One running emitter, as its pattern sees it during one step. */
public interface Emission extends Moment {
    /** What a {@linkplain Setup#memory memory} holds. */
    double recall(int memory);

    void remember(int memory, double value);

    /**
     * Bears particles, the first at {@code first} and the rest {@code spacing} apart, both as fractions of the step.
     * The {@code confetti} dialect bears them all at the step's end.
     */
    void bear(long count, float first, float spacing);
}
