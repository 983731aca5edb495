package mote.bake;

import java.util.stream.IntStream;

/**
 * The times at which frames are drawn.
 *
 * @param start seconds
 * @param interval seconds of the effect from one frame to the next
 * @param rate frames a second when played; one over the interval, unless a cycle was fitted to whole frames
 * @param overlap how many more are drawn after the last, to be faded into the first ones
 */
record FrameTimes(double start, double interval, double rate, int frames, int overlap) {

    /** The times of all drawn frames, in seconds. */
    double[] times() {
        return IntStream.range(0, frames + overlap).mapToDouble(this::time).toArray();
    }

    double time(int frame) {
        return start + frame * interval;
    }
}
