package mote.module.shape.random;

import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A range of new particles whose effect instance may have been given a mesh to spawn on. */
public interface SurfaceQuery {
    /**
     * Returns the corners, in the emitter's space, of the triangle that a number from 0 to 1 picks by area; null if
     * there is no mesh. They are valid until the next call.
     */
    float @Nullable [][] pickTriangle(float choice);

    /** Returns that triangle's normal, of any length. */
    Vector3fc triangleNormal();
}
