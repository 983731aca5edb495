package mote.module.neighbor;

import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.spi.Column;

/** A copy of a store's particles from the start of the step, for forces that query neighbours. */
final class ParticleGrid implements SimulationState {

    private final SpatialHash cells = new SpatialHash();
    private Column position = new Column(3, 0);
    private Column velocity = new Column(3, 0);
    private int[] ids = {};

    /**
     * The bits of each particle's velocity, and its id. They are ordered by slot, so that neighbours are adjacent in
     * memory.
     */
    private int[] members = {};

    private int count;

    /** Empties the grid, with capacity for a number of particles. */
    void clear(int minCapacity) {
        if (ids.length < minCapacity) {
            int capacity = Integer.highestOneBit(minCapacity) * 2;
            position = new Column(3, capacity);
            velocity = new Column(3, capacity);
            ids = new int[capacity];
            members = new int[4 * capacity];
        }
        count = 0;
    }

    void add(int[] particleIds, Column positions, Column velocities, int start, int end) {
        int length = end - start;
        System.arraycopy(particleIds, start, ids, count, length);
        ColumnMath.copy(positions, start, position, count, length);
        ColumnMath.copy(velocities, start, velocity, count, length);
        count += length;
    }

    /** Call this after adding and before querying, with the largest range that will be queried. */
    void sort(float range) {
        cells.sort(position, count, range);
        for (int slot = 0; slot < count; slot++) {
            int index = cells.indexAt(slot);
            for (int component = 0; component < 3; component++) {
                members[4 * slot + component] = Float.floatToRawIntBits(velocity.lane(component)[index]);
            }
            members[4 * slot + 3] = ids[index];
        }
    }

    int count() {
        return count;
    }

    /** Returns the index, in order of addition, of the particle in a slot. */
    int indexAt(int slot) {
        return cells.indexAt(slot);
    }

    /** Finds the neighbours of the particle in a slot. */
    void find(int slot, float range, Neighbors neighbors) {
        for (int component = 0; component < 3; component++) {
            neighbors.position[component] = cells.coordinate(slot, component);
            neighbors.velocity[component] = Float.intBitsToFloat(members[4 * slot + component]);
        }
        findAround(members[4 * slot + 3], range, neighbors);
    }

    /**
     * Finds the neighbours of a particle whose position and velocity are set in {@code neighbors}. If there are too
     * many it samples them evenly, because taking the first would pull a flock to one side.
     */
    void findAround(int id, float range, Neighbors neighbors) {
        int within =
                listWithin(id, neighbors.position[0], neighbors.position[1], neighbors.position[2], range, neighbors);
        neighbors.count = Math.min(within, Neighbors.MAX_COUNT);
        for (int component = 0; component < 3; component++) {
            float[] offset = neighbors.offset.lane(component);
            float[] relativeVelocity = neighbors.relativeVelocity.lane(component);
            float coordinate = neighbors.position[component];
            float speed = neighbors.velocity[component];
            for (int i = 0; i < neighbors.count; i++) {
                int slot = neighbors.slots[within > Neighbors.MAX_COUNT ? i * within / Neighbors.MAX_COUNT : i];
                offset[i] = cells.coordinate(slot, component) - coordinate;
                relativeVelocity[i] = Float.intBitsToFloat(members[4 * slot + component]) - speed;
            }
        }
    }

    private int listWithin(int id, float x, float y, float z, float range, Neighbors neighbors) {
        int[] slotRanges = neighbors.slotRanges;
        int ends = 2 * cells.rangesAround(x, y, z, slotRanges);
        int candidates = 0;
        for (int i = 0; i < ends; i += 2) {
            candidates += slotRanges[i + 1] - slotRanges[i];
        }
        int stride = Math.max(Math.ceilDiv(candidates, Neighbors.MAX_CANDIDATES), 1);
        int skip = stride == 1 ? 0 : Integer.remainderUnsigned(id, stride);
        int within = 0;
        for (int i = 0; i < ends; i += 2) {
            int slot = slotRanges[i] + skip;
            for (; slot < slotRanges[i + 1]; slot += stride) {
                if (cells.distanceSquared(slot, x, y, z) < range * range && members[4 * slot + 3] != id) {
                    neighbors.slots[within++] = slot;
                }
            }
            skip = slot - slotRanges[i + 1];
        }
        return within;
    }
}
