package mote.spi;

/** A deterministic random number generator. */
public interface Dice {
    /** Returns a uniform sample from {@code from} up to {@code to}, which may come in either order. */
    float between(float from, float to);

    /** Returns a uniform sample from 0 to {@code bound - 1}. The bound is at least 1. */
    long below(long bound);
}
