package mote.simulation.path;

import java.util.function.LongPredicate;
import mote.base.state.SimulationState;

/**
 * Records which particles have been joined. When Confetti breaks a ribbon it forgets the partner at one end only, so
 * the pair can never be joined again and still counts against the other end.
 */
final class LinkHistory implements SimulationState {
    private static final int MIN_PRUNE_SIZE = 1024;

    private final LongIntMap pairs = new LongIntMap();
    private final LongIntMap counts = new LongIntMap();
    private final LongPredicate isAlive;
    private final LongPredicate areBothAlive;
    private final boolean countsOutliveParticles;
    private int pruneAt = MIN_PRUNE_SIZE;

    LinkHistory(LinkableParticles particleIndex, boolean countsOutliveParticles) {
        this.countsOutliveParticles = countsOutliveParticles;
        isAlive = particle -> particleIndex.indexOf((int) particle) >= 0;
        areBothAlive = pair -> isAlive.test(pair) && isAlive.test(pair >> 32);
    }

    /** Returns the key of a pair of particles, in either order. */
    static long pair(int a, int b) {
        return (long) Math.min(a, b) << 32 | Integer.toUnsignedLong(Math.max(a, b));
    }

    void clear() {
        pairs.clear();
        counts.clear();
        pruneAt = MIN_PRUNE_SIZE;
    }

    boolean wasEverJoined(long pair) {
        return pairs.contains(pair);
    }

    /** Prefetches some pairs. */
    void prefetch(long[] keys, int count) {
        pairs.prefetch(keys, count);
    }

    int count(int particle) {
        return counts.get(particle, 0);
    }

    void join(int from, int to) {
        pairs.put(pair(from, to), 1);
        counts.put(from, count(from) + 1);
        counts.put(to, count(to) + 1);
    }

    void unlink(int from) {
        counts.put(from, count(from) - 1);
    }

    /** Occasionally removes dead particles, so that memory stays flat. Their ribbons must be gone already. */
    void prune() {
        if (pairs.size() >= pruneAt) {
            pairs.retain(areBothAlive);
            if (!countsOutliveParticles) {
                counts.retain(isAlive);
            }
            pruneAt = 2 * pairs.size() + MIN_PRUNE_SIZE;
        }
    }
}
