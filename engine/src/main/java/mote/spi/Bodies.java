package mote.spi;

/** Things that move: particles, or an emitter. The columns are read-only. */
public interface Bodies extends Batch {
    /** Returns the positions in metres, without the offsets of motion behaviours. */
    Column position();

    /** Returns the velocities, in metres per second. */
    Column velocity();

    /** Returns the ages, in seconds. */
    float[] age();

    /**
     * Returns the fraction of its lifetime that each has lived, from 0 to 1. An emitter's lifetime is one loop cycle.
     */
    float[] lived();

    /**
     * Returns the seconds since a body's emitter started, or started its current loop cycle. In the {@code confetti}
     * dialect it is the system's clock.
     */
    float emitterAge(int index);

    /**
     * Returns a random number from 0 to 1 that a body keeps for life. Each {@linkplain Setup#randomStream stream} gives
     * a different one.
     */
    float variation(int stream, int index);
}
