package mote.spi;

/** Repeatable random numbers. */
public interface Dice {
    /** Uniform from {@code from} up to {@code to}, which may come in either order. */
    float between(float from, float to);

    /** Uniform from 0 to {@code bound - 1}. The bound is at least 1. */
    long below(long bound);
}
