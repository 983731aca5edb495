package mote.model.collision;

import java.util.Arrays;
import mote.spi.Column;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shape of a collider. */
public interface ColliderShape {
    Surface surface();

    /** A shape prepared for many collision tests. A margin expands it on every side. */
    interface Surface {
        boolean contains(Vector3fc point);

        /**
         * Returns the fraction of a move at which it first hits the shape, or a value above 1 if it does not.
         *
         * @param normal receives the unit normal at the hit, if there is one
         */
        float sweep(Vector3fc from, Vector3fc move, float margin, Vector3f normal);

        /**
         * Tests a range of moves at once, if it has a much quicker way than {@link #sweep}. It gives each a number that
         * is above 0 only if the move does not hit.
         */
        default void findClearances(Column from, Column moves, float[] margins, float[] out, int start, int end) {
            Arrays.fill(out, start, end, 0);
        }
    }
}
