package mote.film;

import java.util.stream.IntStream;

/**
 * The moments that are filmed.
 *
 * @param start seconds
 * @param rate frames a second
 * @param overlap how many more are drawn after the last, to be faded into the first ones
 */
record Schedule(double start, double rate, int frames, int overlap) {

    /** In seconds, of all that are drawn. */
    double[] times() {
        return IntStream.range(0, frames + overlap).mapToDouble(this::time).toArray();
    }

    double time(int frame) {
        return start + frame / rate;
    }
}
