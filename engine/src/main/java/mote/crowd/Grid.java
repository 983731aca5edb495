package mote.crowd;

import java.util.Arrays;
import mote.math.Columns;
import mote.math.Floats;
import mote.math.Hashes;
import mote.spi.Column;

/** Particles sorted into cubic cells, which are hashed so that the grid needs no bounds. */
public final class Grid {
    /** Looked at for one particle, at most: cells hold particles that are out of reach too. */
    private static final int MOST_CANDIDATES = 8 * Neighbours.MOST;

    private static final int CELLS_AROUND = 27;
    private static final int OWN_CELL = 13;

    private Column position = new Column(3, 0);
    private Column velocity = new Column(3, 0);
    private int[] ids = {};
    private long[] cells = {};
    /** The particles of bucket b are {@code sorted[starts[b]]} up to {@code sorted[starts[b + 1]]}. */
    private int[] starts = new int[2];

    private int[] sorted = {};
    private int count;
    private float cellsPerMetre = 1;

    /** Starts again, with room for some particles and cells at least as wide as any reach that will be asked about. */
    public void clear(int room, float cellSize) {
        if (ids.length < room) {
            int capacity = Integer.highestOneBit(room) * 2;
            position = new Column(3, capacity);
            velocity = new Column(3, capacity);
            ids = new int[capacity];
            cells = new long[capacity];
            sorted = new int[capacity];
            starts = new int[2 * capacity + 1];
        }
        count = 0;
        cellsPerMetre = 1 / cellSize;
    }

    public void add(int[] particleIds, Column positions, Column velocities, int length) {
        System.arraycopy(particleIds, 0, ids, count, length);
        Columns.copy(positions, 0, position, count, length);
        Columns.copy(velocities, 0, velocity, count, length);
        count += length;
    }

    /** Call it after adding and before asking. */
    public void sort() {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            cells[i] = cellOf(position, i, OWN_CELL);
            starts[bucketOf(cells[i])]++;
        }
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            sorted[--starts[bucketOf(cells[i])]] = i;
        }
    }

    /** Finds the neighbours of the particle with an id, which is at an index of the given columns. */
    public void find(int id, Column positions, Column velocities, int index, float reach, Neighbours near) {
        near.count = 0;
        int candidates = 0;
        // Its own cell first, so that in a dense crowd those left out are mostly the farther ones.
        for (int turn = 0; turn < CELLS_AROUND; turn++) {
            long cell = cellOf(positions, index, (OWN_CELL + turn * 10) % CELLS_AROUND);
            int bucket = bucketOf(cell);
            for (int slot = starts[bucket]; slot < starts[bucket + 1]; slot++) {
                if (near.count == Neighbours.MOST || ++candidates > MOST_CANDIDATES) {
                    return;
                }
                int other = sorted[slot];
                float x = position.x()[other] - positions.x()[index];
                float y = position.y()[other] - positions.y()[index];
                float z = position.z()[other] - positions.z()[index];
                if (cells[other] == cell && ids[other] != id && Floats.lengthSquared(x, y, z) < reach * reach) {
                    near.offset.set(near.count, x, y, z);
                    near.drift.set(
                            near.count++,
                            velocity.x()[other] - velocities.x()[index],
                            velocity.y()[other] - velocities.y()[index],
                            velocity.z()[other] - velocities.z()[index]);
                }
            }
        }
    }

    /** One of the 27 cells around a point, with 21 bits for each coordinate. */
    private long cellOf(Column positions, int index, int which) {
        long x = (long) Math.floor(positions.x()[index] * cellsPerMetre) + which % 3 - 1;
        long y = (long) Math.floor(positions.y()[index] * cellsPerMetre) + which / 3 % 3 - 1;
        long z = (long) Math.floor(positions.z()[index] * cellsPerMetre) + which / 9 - 1;
        return (x & 0x1FFFFF) << 42 | (y & 0x1FFFFF) << 21 | (z & 0x1FFFFF);
    }

    private int bucketOf(long cell) {
        return (int) Hashes.mix64(cell) & (starts.length - 2);
    }
}
