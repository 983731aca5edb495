package mote.simulation.particle;

import java.util.Locale;
import java.util.Optional;
import mote.base.state.SimulationState;
import org.jspecify.annotations.Nullable;

/**
 * A cap on how many there are of something, so that a runaway effect degrades and says so instead of filling memory.
 */
public final class CountLimit implements SimulationState {
    private static final int INTS_PER_CACHE_LINE = 16;

    private final String what;
    private int limit;
    private int used;
    private boolean reached;

    /** Not null while workers share it. What each has taken since lies a cache line from the others'. */
    private transient @Nullable WorkerPool sharers;

    private transient int[] takenByWorker = {};

    public CountLimit(String what, int limit) {
        this.what = what;
        this.limit = limit;
    }

    /** Creates a limit that is lowered if the heap is too small for that many things of this size. */
    static CountLimit withinHeap(String what, int limit, int bytesEach) {
        return new CountLimit(what, (int) Math.min(limit, Runtime.getRuntime().maxMemory() / bytesEach));
    }

    /** Takes as many as are left, up to the number wanted, and returns how many. */
    public int take(long wanted) {
        int granted = (int) Math.min(wanted, remaining());
        if (granted < wanted) {
            reached = true;
        }
        release(-granted);
        return granted;
    }

    /** Takes all of them or none. */
    public boolean takeAll(int wanted) {
        int granted = take(wanted);
        if (granted < wanted) {
            release(granted);
        }
        return granted == wanted;
    }

    public void release(int count) {
        if (sharers == null) {
            used -= count;
        } else {
            takenByWorker[INTS_PER_CACHE_LINE * sharers.currentWorker()] -= count;
        }
    }

    /** Call it only while nothing is taken. */
    public void divideBy(int parts) {
        limit /= parts;
    }

    /** Whether so little is taken that sharing it out cannot be expected to make a difference. */
    boolean hasRoomToShare() {
        return used <= limit / 4;
    }

    /** Gives each worker an equal share of what is left, until {@link #endSharing}. */
    void share(WorkerPool workers) {
        sharers = workers;
        if (takenByWorker.length == 0) {
            takenByWorker = new int[INTS_PER_CACHE_LINE * workers.size()];
        }
    }

    void endSharing() {
        sharers = null;
        for (int i = 0; i < takenByWorker.length; i += INTS_PER_CACHE_LINE) {
            used += takenByWorker[i];
            takenByWorker[i] = 0;
        }
    }

    void setLimit(int newLimit) {
        limit = newLimit;
    }

    void clearWarning() {
        reached = false;
    }

    public int remaining() {
        return sharers == null
                ? limit - used
                : (limit - used) / sharers.size() - takenByWorker[INTS_PER_CACHE_LINE * sharers.currentWorker()];
    }

    /** Records that the limit was hit, for a caller that left something out after checking {@link #remaining}. */
    public void markReached() {
        reached = true;
    }

    public int used() {
        return used;
    }

    /** Returns a message for the user, if the limit has ever been hit. */
    public Optional<String> warning() {
        return reached
                ? Optional.of(String.format(
                        Locale.ROOT, "the effect asked for more than %,d %s; the rest were left out", limit, what))
                : Optional.empty();
    }
}
