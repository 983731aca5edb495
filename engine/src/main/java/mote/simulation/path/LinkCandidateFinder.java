package mote.simulation.path;

import java.util.Arrays;
import java.util.stream.Stream;
import mote.base.state.SimulationState;
import mote.module.neighbor.SpatialHash;
import mote.simulation.particle.WorkerPool;
import mote.spi.Column;

/**
 * Finds the particles within range of one, leaving out those that it has been joined to. On the first query it lists
 * every particle's candidates, cell by cell, because in the order that linkers ask nearly every access would miss the
 * cache.
 */
final class LinkCandidateFinder implements SimulationState {
    /** Covers the rounding by which a rule's own test may differ. */
    private static final float MARGIN = 1.001f;

    /**
     * The maximum length of a list, which fills a cache line. A particle with more neighbours is searched for when it
     * is queried.
     */
    private static final int MAX_LIST_LENGTH = 16;

    private static final int PARTICLES_PER_JOB = 128;

    private final LinkableParticles particleIndex;
    private final LinkHistory linkHistory;
    private final WorkerPool workers;
    private final SpatialHash cells = new SpatialHash();
    private final Workspace[] workspaces;
    private final WorkerPool.Job buildLists = this::buildLists;

    /** The particle ids, by slot. */
    private int[] ids = {};

    /** The length of each particle's list, or more than {@link #MAX_LIST_LENGTH} if it did not fit. */
    private byte[] lengths = {};

    private int[] lists = {};

    /** The range in metres that the lists were built for; NaN until they are built. */
    private float listedRange = Float.NaN;

    /** One thread's work arrays. */
    private static final class Workspace implements SimulationState {
        final int[] slotRanges = new int[2 * SpatialHash.MAX_RANGES];

        /** The two slots of each near pair of a job, and the pair's key. A search writes one entry past its room. */
        final int[] from = new int[MAX_LIST_LENGTH * PARTICLES_PER_JOB + 1];

        final int[] to = new int[from.length];
        final long[] pairs = new long[from.length];
    }

    LinkCandidateFinder(LinkableParticles particleIndex, LinkHistory linkHistory, WorkerPool workers) {
        this.particleIndex = particleIndex;
        this.linkHistory = linkHistory;
        this.workers = workers;
        workspaces = Stream.generate(Workspace::new).limit(workers.size()).toArray(Workspace[]::new);
    }

    /** Call it whenever the particles or the range may have changed. */
    void invalidate() {
        listedRange = Float.NaN;
    }

    /**
     * Writes the candidates' indices in rising order, and returns how many. With an infinite range that is every
     * particle.
     */
    int find(float range, int from, int[] out) {
        if (!Float.isFinite(range)) {
            for (int i = 0; i < particleIndex.count(); i++) {
                out[i] = i;
            }
            return particleIndex.count();
        }
        if (Float.isNaN(listedRange)) {
            buildAllLists(Math.max(range * MARGIN, 1e-6f));
        }
        int found = lengths[from];
        if (found > MAX_LIST_LENGTH) {
            Column position = particleIndex.position;
            found = search(
                    position.x()[from],
                    position.y()[from],
                    position.z()[from],
                    -1,
                    workspaces[0],
                    out,
                    0,
                    particleIndex.count());
            for (int i = 0; i < found; i++) {
                out[i] = cells.indexAt(out[i]);
            }
        } else if (found > 0) {
            System.arraycopy(lists, MAX_LIST_LENGTH * from, out, 0, found);
        }
        Arrays.sort(out, 0, found);
        return found;
    }

    private void buildAllLists(float range) {
        int count = particleIndex.count();
        listedRange = range;
        cells.sort(particleIndex.position, count, range);
        if (ids.length < count) {
            ids = new int[particleIndex.id.length];
            lengths = new byte[ids.length];
            lists = new int[MAX_LIST_LENGTH * ids.length];
        }
        Arrays.fill(lengths, 0, count, (byte) 0);
        for (int slot = 0; slot < count; slot++) {
            ids[slot] = particleIndex.id[cells.indexAt(slot)];
        }
        workers.run(Math.ceilDiv(count, PARTICLES_PER_JOB), buildLists);
    }

    private void buildLists(int job, int worker) {
        Workspace workspace = workspaces[worker];
        int pairs = 0;
        int end = Math.min((job + 1) * PARTICLES_PER_JOB, particleIndex.count());
        for (int slot = job * PARTICLES_PER_JOB; slot < end; slot++) {
            int found = search(
                    cells.coordinate(slot, 0),
                    cells.coordinate(slot, 1),
                    cells.coordinate(slot, 2),
                    slot,
                    workspace,
                    workspace.to,
                    pairs,
                    MAX_LIST_LENGTH);
            if (found > MAX_LIST_LENGTH) {
                lengths[cells.indexAt(slot)] = MAX_LIST_LENGTH + 1;
                continue;
            }
            for (int last = pairs + found; pairs < last; pairs++) {
                workspace.from[pairs] = slot;
                workspace.pairs[pairs] = LinkHistory.pair(ids[slot], ids[workspace.to[pairs]]);
            }
        }
        linkHistory.prefetch(workspace.pairs, pairs);
        for (int pair = 0; pair < pairs; pair++) {
            if (!linkHistory.wasEverJoined(workspace.pairs[pair])) {
                int index = cells.indexAt(workspace.from[pair]);
                lists[MAX_LIST_LENGTH * index + lengths[index]++] = cells.indexAt(workspace.to[pair]);
            }
        }
    }

    /**
     * Writes the slots near a point, except one. Returns how many, or one more than there is room for if they do not
     * fit.
     */
    private int search(float x, float y, float z, int except, Workspace workspace, int[] out, int start, int room) {
        float limit = listedRange * listedRange;
        int[] slotRanges = workspace.slotRanges;
        int found = 0;
        for (int i = 0, ends = 2 * cells.rangesAround(x, y, z, slotRanges); i < ends; i += 2) {
            for (int slot = slotRanges[i], end = slotRanges[i + 1]; slot < end && found <= room; slot++) {
                // A branch here would often be mispredicted, so each slot is written, and counted only if it is near.
                out[start + found] = slot;
                found += (cells.distanceSquared(slot, x, y, z) <= limit ? 1 : 0) & (slot != except ? 1 : 0);
            }
        }
        return found;
    }
}
