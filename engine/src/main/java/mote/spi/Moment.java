package mote.spi;

/** The context of the current step, which every kernel gets. It is valid only during the call that it is passed to. */
public interface Moment {
    /**
     * Returns the time in seconds: since its effect instance was played or, for a {@code confetti} emitter, on the
     * system's clock.
     */
    float time();

    /** Returns the length of a step, in seconds. */
    float step();

    /** Returns one component of a {@linkplain Setup#parameter parameter}. */
    float parameter(int handle, int component);

    /**
     * Returns the random generator of a {@linkplain Setup#randomStream stream} for the particle at an index. It is
     * valid until the next call. Call this once for each particle, in order. Kernels that are not working on a particle
     * pass 0.
     */
    Dice dice(int stream, int index);
}
