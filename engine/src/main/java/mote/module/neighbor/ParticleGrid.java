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
    void clear(int room) {
        if (ids.length < room) {
            int capacity = Integer.highestOneBit(room) * 2;
            position = new Column(3, capacity);
            velocity = new Column(3, capacity);
            ids = new int[capacity];
            members = new int[4 * capacity];
        }
        count = 0;
    }

    void add(int[] particleIds, Column positions, Column velocities, int length) {
        System.arraycopy(particleIds, 0, ids, count, length);
        ColumnMath.copy(positions, 0, position, count, length);
        ColumnMath.copy(velocities, 0, velocity, count, length);
        count += length;
    }

    /** Call this after adding and before querying, with the largest range that will be queried. */
    void sort(float reach) {
        cells.sort(position, count, reach);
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
    void find(int slot, float reach, Neighbors near) {
        for (int component = 0; component < 3; component++) {
            near.place[component] = cells.coordinate(slot, component);
            near.velocity[component] = Float.intBitsToFloat(members[4 * slot + component]);
        }
        findAround(members[4 * slot + 3], reach, near);
    }

    /**
     * Finds the neighbours of a particle whose position and velocity are set in {@code neighbors}. If there are too
     * many it samples them evenly, because taking the first would pull a flock to one side.
     */
    void findAround(int id, float reach, Neighbors near) {
        int within = listWithin(id, near.place[0], near.place[1], near.place[2], reach, near);
        near.count = Math.min(within, Neighbors.MOST);
        for (int component = 0; component < 3; component++) {
            float[] offset = near.offset.lane(component);
            float[] drift = near.drift.lane(component);
            float place = near.place[component];
            float speed = near.velocity[component];
            for (int i = 0; i < near.count; i++) {
                int slot = near.slots[within > Neighbors.MOST ? i * within / Neighbors.MOST : i];
                offset[i] = cells.coordinate(slot, component) - place;
                drift[i] = Float.intBitsToFloat(members[4 * slot + component]) - speed;
            }
        }
    }

    private int listWithin(int id, float x, float y, float z, float reach, Neighbors near) {
        int[] stretches = near.stretches;
        int ends = 2 * cells.around(x, y, z, stretches);
        int candidates = 0;
        for (int i = 0; i < ends; i += 2) {
            candidates += stretches[i + 1] - stretches[i];
        }
        int stride = Math.max(Math.ceilDiv(candidates, Neighbors.MAX_CANDIDATES), 1);
        int skip = stride == 1 ? 0 : Integer.remainderUnsigned(id, stride);
        int within = 0;
        for (int i = 0; i < ends; i += 2) {
            int slot = stretches[i] + skip;
            for (; slot < stretches[i + 1]; slot += stride) {
                if (cells.distanceSquared(slot, x, y, z) < reach * reach && members[4 * slot + 3] != id) {
                    near.slots[within++] = slot;
                }
            }
            skip = slot - stretches[i + 1];
        }
        return within;
    }
}
