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
        return times(1);
    }

    /** The same, with each interval divided into a number of parts. */
    double[] times(int parts) {
        return IntStream.range(0, parts * (frames + overlap))
                .mapToDouble(part -> time((double) part / parts))
                .toArray();
    }

    FrameTimes withOverlapUpTo(int most) {
        return new FrameTimes(start, interval, rate, frames, Math.min(overlap, most));
    }

    double time(double frame) {
        return start + frame * interval;
    }
}
