package mote.simulation.particle;

import mote.spi.Column;

/**
 * Java has no prefetch instruction. A tight loop of independent reads serves as one: their cache misses overlap,
 * whereas the work that follows would wait for each in turn.
 */
public final class Prefetch {
    /** Reading one float of a cache line fetches them all. */
    public static final int FLOATS_PER_CACHE_LINE = 16;

    @SuppressWarnings("UnusedVariable") // Threads race to write it, which is harmless.
    private static double sink;

    private Prefetch() {}

    /** Returns a sum that reads each cache line of a range. */
    public static float sum(float[] values, int start, int end) {
        float sum = 0;
        for (int i = start; i < end; i += FLOATS_PER_CACHE_LINE) {
            sum += values[i];
        }
        return sum;
    }

    public static float sum(Column column, int start, int end) {
        float sum = 0;
        for (int lane = 0; lane < column.lanes(); lane++) {
            sum += sum(column.lane(lane), start, end);
        }
        return sum;
    }

    /** Consumes the sum of such reads, so that the JIT does not remove them. */
    public static void consume(double sum) {
        sink = sum;
    }
}
