package mote.model.collision;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shape of a collider. */
public interface ColliderShape {
    Surface surface();

    /** A solid made ready for many tests. A margin thickens it on every side. */
    interface Surface {
        boolean contains(Vector3fc point);

        /**
         * Where a move first goes into it, as a share of the move, or above 1 if it does not.
         *
         * @param normal set to the unit normal there, if it does
         */
        float sweep(Vector3fc from, Vector3fc move, float margin, Vector3f normal);
    }
}
