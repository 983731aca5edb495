package mote.simulation.particle;

import java.util.Arrays;
import mote.base.math.ColumnMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.spi.Column;
import org.joml.Matrix3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Converts between the space that particles are simulated in and the one in which a module's settings are given. */
public final class SpaceMap implements SimulationState {
    /** The module's origin, in the simulation's space. */
    private final float[] origin = new float[3];

    // Column by column. They are arrays because snapshots save those.
    private final float[] toSimulation = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    private final float[] toModule = toSimulation.clone();

    private float scale = 1;
    private boolean keepsVectors = true;

    /** Whether vectors are the same in both spaces. */
    public boolean keepsVectors() {
        return keepsVectors;
    }

    public boolean keepsPoints() {
        return keepsVectors && origin[0] == 0 && origin[1] == 0 && origin[2] == 0;
    }

    /** Returns the length, in the simulation, of one of the module's metres. */
    public float scale() {
        return scale;
    }

    public void pointsToModule(Column from, Column to, int start, int end) {
        for (int component = 0; component < 3; component++) {
            float[] source = from.lane(component);
            float[] target = to.lane(component);
            float shift = origin[component];
            for (int i = start; i < end; i++) {
                target[i] = source[i] - shift;
            }
        }
        vectorsToModule(to, to, start, end);
    }

    public void vectorsToModule(Column from, Column to, int start, int end) {
        apply(toModule, from, to, start, end);
    }

    public void vectorsToSimulation(Column vectors, int start, int end) {
        apply(toSimulation, vectors, vectors, start, end);
    }

    public Vector3f pointToModule(Vector3fc point, Vector3f out) {
        return vectorToModule(point.sub(origin[0], origin[1], origin[2], out), out);
    }

    public Vector3f vectorToModule(Vector3fc vector, Vector3f out) {
        return apply(toModule, out.set(vector));
    }

    public Vector3f pointToSimulation(Vector3f point) {
        return apply(toSimulation, point).add(origin[0], origin[1], origin[2]);
    }

    /** Converts a unit normal, which takes the transposed inverse. */
    public void normalToSimulation(Vector3f normal) {
        if (!keepsVectors) {
            float[] m = toModule;
            normal.set(normal.dot(m[0], m[1], m[2]), normal.dot(m[3], m[4], m[5]), normal.dot(m[6], m[7], m[8]))
                    .normalize();
        }
    }

    void setOrigin(float[] point) {
        System.arraycopy(point, 0, origin, 0, 3);
    }

    /** Makes the module's space that of a transform. */
    void set(Transform transform) {
        setOrigin(transform.position);
        float inverse = transform.scale == 0 ? 0 : 1 / transform.scale;
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                float entry = Quaternions.matrixEntry(transform.rotation, row, column);
                toSimulation[3 * column + row] = entry * transform.scale;
                toModule[3 * row + column] = entry * inverse;
            }
        }
        finish(Math.abs(transform.scale));
    }

    /** Makes the module's space the world, enlarged by a factor. */
    void set(Deformation deformation, float factor) {
        Arrays.fill(origin, 0);
        copy(deformation.toSimulation(), factor, toSimulation);
        copy(deformation.toWorld(), factor == 0 ? 0 : 1 / factor, toModule);
        finish(Math.abs(factor));
    }

    /** Becomes another map, for bodies that are simulated in the local space of a third. */
    void setWithin(SpaceMap local, SpaceMap other) {
        for (int row = 0; row < 3; row++) {
            origin[row] = 0;
            for (int k = 0; k < 3; k++) {
                origin[row] += local.toModule[3 * k + row] * (other.origin[k] - local.origin[k]);
            }
        }
        multiply(local.toModule, other.toSimulation, toSimulation);
        multiply(other.toModule, local.toSimulation, toModule);
        finish(local.scale == 0 ? 0 : other.scale / local.scale);
    }

    private void finish(float newScale) {
        scale = newScale;
        keepsVectors = true;
        for (int i = 0; i < 9; i++) {
            keepsVectors &= toSimulation[i] == (i % 4 == 0 ? 1 : 0);
        }
    }

    /** JOML's own copy goes through {@code Unsafe}, which the JVM warns a game of. */
    private static void copy(Matrix3fc m, float factor, float[] out) {
        out[0] = m.m00() * factor;
        out[1] = m.m01() * factor;
        out[2] = m.m02() * factor;
        out[3] = m.m10() * factor;
        out[4] = m.m11() * factor;
        out[5] = m.m12() * factor;
        out[6] = m.m20() * factor;
        out[7] = m.m21() * factor;
        out[8] = m.m22() * factor;
    }

    private static void multiply(float[] left, float[] right, float[] out) {
        for (int i = 0; i < 9; i++) {
            int row = i % 3;
            out[i] = left[row] * right[i - row]
                    + left[3 + row] * right[i - row + 1]
                    + left[6 + row] * right[i - row + 2];
        }
    }

    private Vector3f apply(float[] m, Vector3f vector) {
        return keepsVectors
                ? vector
                : vector.set(vector.dot(m[0], m[3], m[6]), vector.dot(m[1], m[4], m[7]), vector.dot(m[2], m[5], m[8]));
    }

    @SuppressWarnings("ReferenceEquality")
    private void apply(float[] m, Column from, Column to, int start, int end) {
        if (keepsVectors) {
            if (from != to) {
                ColumnMath.copy(from, to, start, end);
            }
            return;
        }
        for (int i = start; i < end; i++) {
            float x = from.x()[i];
            float y = from.y()[i];
            float z = from.z()[i];
            to.set(i, m[0] * x + m[3] * y + m[6] * z, m[1] * x + m[4] * y + m[7] * z, m[2] * x + m[5] * y + m[8] * z);
        }
    }
}
