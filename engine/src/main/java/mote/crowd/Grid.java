package mote.crowd;

import mote.math.Columns;
import mote.spi.Column;

/** A store's particles as they were when the step began, for forces that ask for neighbours. */
public final class Grid {
    /** Looked at for one particle, at most: cells hold particles that are out of reach too. */
    private static final int MOST_CANDIDATES = 8 * Neighbours.MOST;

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

    /** Finds the neighbours of the particle with an id, which is at an index of the given columns. */
    public void find(int id, Column positions, Column velocities, int index, float reach, Neighbours near) {
        near.count = 0;
        int candidates = 0;
        float x = positions.x()[index];
        float y = positions.y()[index];
        float z = positions.z()[index];
        int stretches = cells.around(x, y, z, near.stretches);
        for (int stretch = 0; stretch < stretches; stretch++) {
            for (int slot = near.stretches[2 * stretch]; slot < near.stretches[2 * stretch + 1]; slot++) {
                if (near.count == Neighbours.MOST || ++candidates > MOST_CANDIDATES) {
                    return;
                }
                if (cells.distanceSquared(slot, x, y, z) < reach * reach && members[4 * slot + 3] != id) {
                    for (int lane = 0; lane < 3; lane++) {
                        near.offset.lane(lane)[near.count] =
                                cells.coordinate(slot, lane) - positions.lane(lane)[index];
                        near.drift.lane(lane)[near.count] = Float.intBitsToFloat(members[4 * slot + lane])
                                - velocities.lane(lane)[index];
                    }
                    near.count++;
                }
            }
        }
    }
}
