package mote.simulation.particle;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.spi.Column;

/** A position, a rotation and a uniform scale. */
public class Transform implements SimulationState {
    public final float[] position = new float[3];
    public final float[] rotation = {0, 0, 0, 1};
    public float scale = 1;

    public final void set(Transform other) {
        moveTo(other.position[0], other.position[1], other.position[2]);
        turnTo(other.rotation[0], other.rotation[1], other.rotation[2], other.rotation[3]);
        scale = other.scale;
    }

    public final void moveTo(float x, float y, float z) {
        position[0] = x;
        position[1] = y;
        position[2] = z;
    }

    public final void turnTo(float x, float y, float z, float w) {
        rotation[0] = x;
        rotation[1] = y;
        rotation[2] = z;
        rotation[3] = w;
    }

    /** Writes eight floats: its position, its scale and its rotation. */
    public final void get(float[] out, int at) {
        System.arraycopy(position, 0, out, at, 3);
        out[at + 3] = scale;
        System.arraycopy(rotation, 0, out, at + 4, 4);
    }

    /** Returns a sum that {@linkplain Prefetch prefetches} it. */
    public final float prefetch() {
        return position[0] + rotation[3];
    }

    public final boolean isSameAs(Transform other) {
        return differsOnlyInPosition(other) && FloatMath.haveSameBits(position, other.position);
    }

    public final boolean differsOnlyInPosition(Transform other) {
        return scale == other.scale && FloatMath.haveSameBits(rotation, other.rotation);
    }

    /** Moves, rotates and scales a fraction of the way to another transform. */
    public final void approach(Transform target, float fraction) {
        for (int component = 0; component < 3; component++) {
            position[component] += (target.position[component] - position[component]) * fraction;
        }
        scale += (target.scale - scale) * fraction;
        if (!FloatMath.haveSameBits(rotation, target.rotation)) {
            Quaternions.approach(rotation, target.rotation, fraction);
        }
    }

    /** Transforms a velocity from its parent space to its local space. At a scale of 0 it becomes zero. */
    public final void applyInverseToVector(float[] vector) {
        Quaternions.rotateBack(rotation, vector);
        for (int component = 0; component < 3; component++) {
            vector[component] = scale == 0 ? 0 : vector[component] / scale;
        }
    }

    /** Does the same to a point. */
    public final void applyInverseToPoint(float[] point) {
        for (int component = 0; component < 3; component++) {
            point[component] -= position[component];
        }
        applyInverseToVector(point);
    }

    /** Whether it is only a translation. */
    public final boolean isTranslationOnly() {
        return scale == 1 && Quaternions.isIdentity(rotation);
    }

    /** Transforms a point from its local space to its parent space. */
    public final void applyToPoint(float[] point) {
        Quaternions.rotate(rotation, point);
        for (int component = 0; component < 3; component++) {
            point[component] = point[component] * scale + position[component];
        }
    }

    /** Does the same for a range of points. */
    public final void applyToPoints(Column points, int start, int end) {
        applyToVectors(points, start, end);
        ColumnMath.addToAll(points, position, 1, start, end);
    }

    /** Rotates and scales a range of vectors. */
    public final void applyToVectors(Column vectors, int start, int end) {
        for (int i = start; !Quaternions.isIdentity(rotation) && i < end; i++) {
            Quaternions.rotate(rotation, vectors, i);
        }
        if (scale != 1) {
            ColumnMath.setScaled(vectors, vectors, scale, start, end);
        }
    }

    /** Transforms a child transform from its local space to its parent space. */
    public final void applyToChild(Transform child) {
        applyToPoint(child.position);
        Quaternions.prepend(rotation, child.rotation);
        child.scale *= scale;
    }
}
