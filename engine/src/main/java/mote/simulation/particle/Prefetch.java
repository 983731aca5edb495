package mote.simulation.particle;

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

    /** Consumes the sum of such reads, so that the JIT does not remove them. */
    public static void consume(double sum) {
        sink = sum;
    }
}
