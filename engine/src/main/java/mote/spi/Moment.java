package mote.spi;

/** What every kernel can know about the step in progress. Valid only during the call that it is passed to. */
public interface Moment {
    /** Seconds on the system's clock. */
    float time();

    /** The length of a step in seconds. */
    float step();

    /** One lane of a {@linkplain Setup#parameter parameter}. */
    float parameter(int handle, int lane);

    /**
     * The dice of a {@linkplain Setup#randomStream stream} for the particle at an index, good until the next call. Ask
     * once for each particle, in order. Kernels that have no particle in hand pass 0.
     */
    Dice dice(int stream, int index);
}
