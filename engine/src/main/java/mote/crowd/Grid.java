package mote.crowd;

import mote.math.Columns;
import mote.spi.Column;

/** A store's particles as they were when the step began, for forces that ask for neighbours. */
public final class Grid {

    private final Cells cells = new Cells();
    private Column position = new Column(3, 0);
    private Column velocity = new Column(3, 0);
    private int[] ids = {};

    /** By slot, so that neighbours lie together: the bits of the velocity, and the id. */
    private int[] members = {};

    private int count;

    /** Starts again, with room for some particles. */
    public void clear(int room) {
        if (ids.length < room) {
            int capacity = Integer.highestOneBit(room) * 2;
            position = new Column(3, capacity);
            velocity = new Column(3, capacity);
            ids = new int[capacity];
            members = new int[4 * capacity];
        }
        count = 0;
    }

    public void add(int[] particleIds, Column positions, Column velocities, int length) {
        System.arraycopy(particleIds, 0, ids, count, length);
        Columns.copy(positions, 0, position, count, length);
        Columns.copy(velocities, 0, velocity, count, length);
        count += length;
    }

    /** Call it after adding and before asking, with the greatest reach that will be asked about. */
    public void sort(float reach) {
        cells.sort(position, count, reach);
        for (int slot = 0; slot < count; slot++) {
            int index = cells.indexAt(slot);
            for (int lane = 0; lane < 3; lane++) {
                members[4 * slot + lane] = Float.floatToRawIntBits(velocity.lane(lane)[index]);
            }
            members[4 * slot + 3] = ids[index];
        }
    }

    /**
     * Finds the neighbours of the particle with an id, which is at an index of the given columns. Of too many it takes
     * an even sample, since the first that it came upon would pull a flock to one side.
     */
    public void find(int id, Column positions, Column velocities, int index, float reach, Neighbours near) {
        int within = listWithin(
                id, positions.x()[index], positions.y()[index], positions.z()[index], reach, near);
        near.count = Math.min(within, Neighbours.MOST);
        for (int lane = 0; lane < 3; lane++) {
            float[] offset = near.offset.lane(lane);
            float[] drift = near.drift.lane(lane);
            float place = positions.lane(lane)[index];
            float speed = velocities.lane(lane)[index];
            for (int i = 0; i < near.count; i++) {
                int slot = near.slots[within > Neighbours.MOST ? i * within / Neighbours.MOST : i];
                offset[i] = cells.coordinate(slot, lane) - place;
                drift[i] = Float.intBitsToFloat(members[4 * slot + lane]) - speed;
            }
        }
    }

    private int listWithin(int id, float x, float y, float z, float reach, Neighbours near) {
        int[] stretches = near.stretches;
        int ends = 2 * cells.around(x, y, z, stretches);
        int candidates = 0;
        for (int i = 0; i < ends; i += 2) {
            candidates += stretches[i + 1] - stretches[i];
        }
        int stride = Math.max(Math.ceilDiv(candidates, Neighbours.MOST_CANDIDATES), 1);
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
