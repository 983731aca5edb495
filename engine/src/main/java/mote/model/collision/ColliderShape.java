package mote.model.collision;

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
    }
}
