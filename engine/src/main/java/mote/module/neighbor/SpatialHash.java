package mote.module.neighbor;

import java.util.Arrays;
import mote.base.math.FloatMath;
import mote.base.state.SimulationState;
import mote.spi.Column;

/**
 * Points sorted into cubic cells. Rows of cells along X are hashed, so the grid needs no bounds, and the three cells of
 * a row around a point lie together in memory.
 */
public final class SpatialHash implements SimulationState {
    /** Nine rows, any of which may be cut in two by the end of the table. */
    public static final int MAX_RANGES = 18;

    private static final int MIN_BUCKETS = 1024;

    /** Large and odd, and such that no two rows around a point overlap in any table from the smallest up. */
    private static final int PER_Y = 0x3C6EF36F;

    private static final int PER_Z = 0x5BE0CD19;

    /** The points of bucket b have the slots from {@code starts[b]} up to {@code starts[b + 1]}. */
    private int[] starts = new int[MIN_BUCKETS + 1];

    private int[] indices = {};
    private int[] buckets = {};

    /** X, Y and Z by slot. */
    private float[] points = {};

    private float cellsPerMetre = 1;
    private int mask = MIN_BUCKETS - 1;

    /** Sorts points into cells, which must be at least as wide as any range that will be queried. */
    public void sort(Column positions, int count, float cellSize) {
        // The table size depends on the count alone, since the order of slots must not depend on what the grid held
        // before.
        mask = Math.max(4 * Integer.highestOneBit(count), MIN_BUCKETS) - 1;
        if (indices.length < count) {
            indices = new int[2 * Integer.highestOneBit(count)];
            buckets = new int[indices.length];
            points = new float[3 * indices.length];
            starts = new int[mask + 2];
        }
        cellsPerMetre = 1 / cellSize;
        Arrays.fill(starts, 0, mask + 2, 0);
        float[] x = positions.x();
        float[] y = positions.y();
        float[] z = positions.z();
        for (int i = 0; i < count; i++) {
            buckets[i] = bucketOf(x[i], y[i], z[i]) & mask;
            starts[buckets[i]]++;
        }
        for (int bucket = 1; bucket < mask + 2; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            int slot = --starts[buckets[i]];
            indices[slot] = i;
            points[3 * slot] = x[i];
            points[3 * slot + 1] = y[i];
            points[3 * slot + 2] = z[i];
        }
    }

    /**
     * Writes the start and end of each range of slots that holds the cells around a point, and returns how many there
     * are. They may include distant points, but no point twice.
     */
    public int rangesAround(float x, float y, float z, int[] ranges) {
        int own = bucketOf(x, y, z);
        int written = 0;
        for (int row = 0; row < 9; row++) {
            int first = (own - 1 + (row % 3 - 1) * PER_Y + (row / 3 - 1) * PER_Z) & mask;
            int end = first + 3;
            ranges[written++] = starts[first];
            ranges[written++] = starts[Math.min(end, mask + 1)];
            if (end > mask + 1) {
                ranges[written++] = 0;
                ranges[written++] = starts[end - mask - 1];
            }
        }
        return written / 2;
    }

    public int indexAt(int slot) {
        return indices[slot];
    }

    public float coordinate(int slot, int component) {
        return points[3 * slot + component];
    }

    public float distanceSquared(int slot, float x, float y, float z) {
        return FloatMath.lengthSquared(points[3 * slot] - x, points[3 * slot + 1] - y, points[3 * slot + 2] - z);
    }

    private int bucketOf(float x, float y, float z) {
        return cellOf(x) + cellOf(y) * PER_Y + cellOf(z) * PER_Z;
    }

    private int cellOf(float coordinate) {
        return (int) Math.floor(coordinate * cellsPerMetre);
    }
}
