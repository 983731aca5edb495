package mote.simulation.particle;

/**
 * Java has no instruction that fetches ahead. A tight loop of reads that do not depend on each other serves for one:
 * their cache misses overlap, where the work that follows would wait for each in turn.
 */
public final class Prefetch {
    /** Of the cache. Reading one of them fetches them all. */
    public static final int FLOATS_IN_A_LINE = 16;

    @SuppressWarnings("UnusedVariable") // Threads race to write it, and nobody cares who wins.
    private static double sink;

    private Prefetch() {}

    /** Takes the sum of such reads, so that the JIT does not remove them. */
    public static void keep(double sum) {
        sink = sum;
    }
}
