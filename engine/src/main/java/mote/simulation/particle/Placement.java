package mote.simulation.particle;

import java.util.Objects;
import mote.base.math.FloatMath;
import mote.base.math.MatrixMath;
import mote.base.state.SimulationState;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Where a game has put an effect instance, split into a {@link Transform} to simulate with and a {@link Deformation}.
 */
public final class Placement implements SimulationState {
    /** Matrices this close differ only by a game's rounding. Telling them apart would cost a draw call each. */
    private static final float TOLERANCE = 1e-5f;

    private static final Matrix3fc IDENTITY = new Matrix3f();

    /** In the world. Its scale is that of the Y axis. */
    private final Transform given = new Transform();

    /** What comes before the rotation and that scale; null if it is the identity. */
    private @Nullable Matrix3fc shape;

    /** Null until it has had a shape. Without one, its transform is the given one. */
    private @Nullable Transform deformed;

    private Deformation deformation = Deformation.NONE;
    private boolean isSplit = true;

    /** Null until it is needed, since a game creates a placement with each instance, and most are only moved. */
    private transient @Nullable Work work;

    /** Working memory for taking matrices apart. */
    private static final class Work {
        final Matrix3f linear = new Matrix3f();
        final Matrix3f basis = new Matrix3f();
        private final Vector3f right = new Vector3f();
        private final Vector3f up = new Vector3f();
        final Quaternionf rotation = new Quaternionf();

        /** Does as {@link #turnToBasis}, after undoing any mirroring along the basis's own X axis. */
        void turnToUnmirroredBasis(Transform out) {
            basis.scale(Math.signum(basis.determinant()), 1, 1);
            turnToBasis(out);
        }

        /**
         * Makes the basis, which must not mirror, into the rotation with the same Y axis, and turns a transform to
         * that.
         */
        void turnToBasis(Transform out) {
            basis.getColumn(1, up).normalize();
            float lean = basis.getColumn(0, right).dot(up);
            right.sub(up.x * lean, up.y * lean, up.z * lean).normalize();
            basis.setColumn(0, right).setColumn(1, up).setColumn(2, right.cross(up));
            rotation.setFromNormalized(basis).normalize();
            out.turnTo(rotation.x, rotation.y, rotation.z, rotation.w);
        }
    }

    /** Puts it at the origin, neither rotated nor scaled. */
    public void reset() {
        moveTo(0, 0, 0);
        turnTo(0, 0, 0, 1);
        scaleTo(1);
    }

    public void moveTo(float x, float y, float z) {
        given.moveTo(x, y, z);
        isSplit = false;
    }

    /** The quaternion must be of unit length. */
    public void turnTo(float x, float y, float z, float w) {
        given.turnTo(x, y, z, w);
        isSplit = false;
    }

    /** The scale must be above 0. */
    public void scaleTo(float scale) {
        given.scale = scale;
        shape = null;
        isSplit = false;
    }

    /** No factor may be 0. */
    public void scaleTo(float x, float y, float z) {
        given.scale = Math.abs(y);
        setShape(work().linear.set(x / given.scale, 0, 0, 0, y / given.scale, 0, 0, 0, z / given.scale));
    }

    /** Takes 16 floats in OpenGL's order. The matrix must be invertible. */
    public void set(float[] m) {
        given.moveTo(m[12], m[13], m[14]);
        given.scale = FloatMath.length(m[4], m[5], m[6]);
        Matrix3f linear = linearPart(m, work().linear).scale(1 / given.scale);
        work().basis.set(linear);
        work().turnToUnmirroredBasis(given);
        setShape(linear.mulLocal(work().basis.transpose()));
    }

    /** Takes the position and the rotation of such a matrix, and keeps its own scale. */
    public void moveAndTurnTo(float[] m) {
        moveTo(m[12], m[13], m[14]);
        linearPart(m, work().basis);
        work().turnToUnmirroredBasis(given);
    }

    /**
     * Finds where a socket is in the space that particles are simulated in. It has the instance's scale, since bones
     * often carry that of their model's units.
     */
    public void locateSocket(float[] m, Transform out) {
        Matrix3fc toSimulation = deformation().toSimulation();
        linearPart(m, work().basis).mulLocal(toSimulation);
        work().turnToUnmirroredBasis(out);
        out.moveTo(m[12], m[13], m[14]);
        MatrixMath.transform(toSimulation, out.position, 0);
        out.scale = given.scale;
    }

    /** Returns the distance in metres from its position to a point in the world. */
    public float distanceTo(float[] point) {
        return FloatMath.length(
                given.position[0] - point[0], given.position[1] - point[1], given.position[2] - point[2]);
    }

    /** Whether it is neither mirrored nor stretched, so that its transform says all. */
    public boolean isUniform() {
        return shape == null;
    }

    /** Returns its transform in the space that particles are simulated in. Do not change or keep it. */
    public Transform transform() {
        split();
        return shape == null ? given : Objects.requireNonNull(deformed);
    }

    public Deformation deformation() {
        split();
        return deformation;
    }

    private void setShape(Matrix3f matrix) {
        if (matrix.equals(IDENTITY, TOLERANCE)) {
            shape = null;
        } else if (shape == null || !matrix.equals(shape, TOLERANCE)) {
            shape = new Matrix3f(matrix);
        }
        isSplit = false;
    }

    private void split() {
        if (isSplit) {
            return;
        }
        isSplit = true;
        if (shape == null) {
            deformation = Deformation.NONE;
            return;
        }
        deformed = deformed == null ? new Transform() : deformed;
        deformed.set(given);
        float[] turn = given.rotation;
        Matrix3f linear = work().linear
                .rotation(work().rotation.set(turn[0], turn[1], turn[2], turn[3]))
                .mul(shape);
        work().basis.set(linear).scaleLocal(Math.signum(linear.determinant()), 1, 1);
        work().turnToBasis(deformed);
        deformation = deformationOf(linear.mul(work().basis.transpose()));
        MatrixMath.transform(deformation.toSimulation(), deformed.position, 0);
    }

    private Deformation deformationOf(Matrix3f matrix) {
        if (matrix.equals(IDENTITY, TOLERANCE)) {
            return Deformation.NONE;
        } else if (matrix.equals(Deformation.MIRROR.toWorld(), TOLERANCE)) {
            return Deformation.MIRROR;
        }
        return matrix.equals(deformation.toWorld(), TOLERANCE) ? deformation : Deformation.of(new Matrix3f(matrix));
    }

    private Work work() {
        work = work == null ? new Work() : work;
        return work;
    }

    private static Matrix3f linearPart(float[] m, Matrix3f out) {
        return out.set(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]);
    }
}
