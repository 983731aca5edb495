package mote.spi;

/** Things that move: particles, or an emitter. The columns are for reading only. */
public interface Bodies extends Batch {
    /** Metres, without the offsets of motion behaviours. */
    Column position();

    /** Metres a second. */
    Column velocity();

    /** Seconds since birth. */
    float[] age();

    /** The share of its life that each has lived, from 0 to 1. An emitter's life is one round of its loop. */
    float[] lived();

    /**
     * Seconds since a body's emitter started, or started its present round. In the {@code confetti} dialect, the clock.
     */
    float emitterAge(int index);

    /** A number from 0 to 1 that a body keeps for life, another for each {@linkplain Setup#randomStream stream}. */
    float variation(int stream, int index);
}
