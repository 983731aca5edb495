package mote.path;

import java.util.Arrays;
import mote.crowd.Cells;
import mote.spi.Column;

/** Finds the particles of a census that are within reach of one. Its grid is built when it is first asked. */
final class Vicinity {
    /** Covers the rounding by which a rule's own test may differ. */
    private static final float MARGIN = 1.001f;

    private final Cells cells = new Cells();
    private final int[] rows = new int[2 * Cells.MOST_STRETCHES];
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
            cells.sort(positions, count, wide);
            built = true;
        }
        float x = positions.x()[from];
        float y = positions.y()[from];
        float z = positions.z()[from];
        int found = 0;
        int stretches = cells.around(x, y, z, rows);
        for (int stretch = 0; stretch < stretches; stretch++) {
            for (int slot = rows[2 * stretch]; slot < rows[2 * stretch + 1]; slot++) {
                if (cells.distanceSquared(slot, x, y, z) <= wide * wide) {
                    out[found++] = cells.indexAt(slot);
                }
            }
        }
        Arrays.sort(out, 0, found);
        return found;
    }
}
