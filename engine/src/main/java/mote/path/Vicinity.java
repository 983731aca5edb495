package mote.path;

import java.util.Arrays;
import mote.crowd.Cells;
import mote.spi.Column;

/**
 * Finds the particles of a census that are within reach of one. When it is first asked it lists everyone's, cell by
 * cell, since in the order that linkers ask nearly every look at the grid would miss the cache.
 */
final class Vicinity {
    /** Covers the rounding by which a rule's own test may differ. */
    private static final float MARGIN = 1.001f;

    /** Ints in a particle's list: a count, and that many indices if they fit. It is a cache line. */
    private static final int LIST = 16;

    private final Cells cells = new Cells();
    private final int[] rows = new int[2 * Cells.MOST_STRETCHES];
    private int[] lists = {};
    private boolean built;

    void forget() {
        built = false;
    }

    /** Writes their indices in rising order, and returns how many. With an infinite reach that is all of them. */
    int find(Column positions, int count, float reach, int from, int[] out) {
        if (!Float.isFinite(reach)) {
            for (int i = 0; i < count; i++) {
                out[i] = i;
            }
            return count;
        }
        float wide = Math.max(reach * MARGIN, 1e-6f);
        if (!built) {
            build(positions, count, wide);
        }
        int found = lists[LIST * from];
        if (found < LIST) {
            System.arraycopy(lists, LIST * from + 1, out, 0, found);
        } else {
            found = search(positions.x()[from], positions.y()[from], positions.z()[from], wide, out, 0, count);
        }
        Arrays.sort(out, 0, found);
        return found;
    }

    private void build(Column positions, int count, float reach) {
        built = true;
        cells.sort(positions, count, reach);
        if (lists.length < LIST * count) {
            lists = new int[LIST * (count + count / 2)];
        }
        for (int slot = 0; slot < count; slot++) {
            int start = LIST * cells.indexAt(slot);
            lists[start] = search(
                    cells.coordinate(slot, 0),
                    cells.coordinate(slot, 1),
                    cells.coordinate(slot, 2),
                    reach,
                    lists,
                    start + 1,
                    LIST - 1);
        }
    }

    /** Returns how many it wrote, or one more than there was room for if they did not fit. */
    private int search(float x, float y, float z, float reach, int[] out, int start, int room) {
        int found = 0;
        int stretches = cells.around(x, y, z, rows);
        for (int stretch = 0; stretch < stretches; stretch++) {
            for (int slot = rows[2 * stretch]; slot < rows[2 * stretch + 1]; slot++) {
                if (cells.distanceSquared(slot, x, y, z) <= reach * reach) {
                    if (found == room) {
                        return room + 1;
                    }
                    out[start + found++] = cells.indexAt(slot);
                }
            }
        }
        return found;
    }
}
