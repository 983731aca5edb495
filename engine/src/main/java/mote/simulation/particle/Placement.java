package mote.simulation.particle;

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

    private final Transform transform = new Transform();
    private Deformation deformation = Deformation.NONE;
    private boolean isSplit = true;

    private final Matrix3f linear = new Matrix3f();
    private final Matrix3f basis = new Matrix3f();
    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    public void moveTo(float x, float y, float z) {
        given.moveTo(x, y, z);
        isSplit = false;
    }

    /** The quaternion must be of unit length. */
    public void turnTo(float x, float y, float z, float w) {
        given.turnTo(x, y, z, w);
        isSplit = false;
    }

    /** No factor may be 0. */
    public void scaleTo(float x, float y, float z) {
        given.scale = Math.abs(y);
        setShape(linear.set(x / given.scale, 0, 0, 0, y / given.scale, 0, 0, 0, z / given.scale));
    }

    /** Takes 16 floats in OpenGL's order. The matrix must be invertible. */
    public void set(float[] m) {
        given.moveTo(m[12], m[13], m[14]);
        given.scale = FloatMath.length(m[4], m[5], m[6]);
        linear.set(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]).scale(1 / given.scale);
        findRotationOf(basis.set(linear));
        given.turnTo(rotation.x, rotation.y, rotation.z, rotation.w);
        setShape(linear.mulLocal(basis.transpose()));
    }

    /** Takes the position and the rotation of such a matrix, and keeps its own scale. */
    public void moveAndTurnTo(float[] m) {
        moveTo(m[12], m[13], m[14]);
        findRotationOf(basis.set(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]));
        turnTo(rotation.x, rotation.y, rotation.z, rotation.w);
    }

    /**
     * Finds where a socket is in the space that particles are simulated in. It has the instance's scale, since bones
     * often carry that of their model's units.
     */
    public void locateSocket(float[] m, Transform out) {
        Matrix3fc toSimulation = deformation().toSimulation();
        findRotationOf(
                basis.set(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]).mulLocal(toSimulation));
        out.moveTo(m[12], m[13], m[14]);
        MatrixMath.transform(toSimulation, out.position, 0);
        out.turnTo(rotation.x, rotation.y, rotation.z, rotation.w);
        out.scale = transform.scale;
    }

    /** Returns the distance in metres from its position to a point in the world. */
    public float distanceTo(float[] point) {
        return FloatMath.length(
                given.position[0] - point[0], given.position[1] - point[1], given.position[2] - point[2]);
    }

    /** Returns its transform in the space that particles are simulated in. Do not change it. */
    public Transform transform() {
        split();
        return transform;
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
        transform.set(given);
        if (shape == null) {
            deformation = Deformation.NONE;
            return;
        }
        float[] turn = given.rotation;
        linear.rotation(rotation.set(turn[0], turn[1], turn[2], turn[3])).mul(shape);
        findRotation(basis.set(linear).scaleLocal(Math.signum(linear.determinant()), 1, 1));
        transform.turnTo(rotation.x, rotation.y, rotation.z, rotation.w);
        deformation = deformationOf(linear.mul(basis.transpose()));
        MatrixMath.transform(deformation.toSimulation(), transform.position, 0);
    }

    private Deformation deformationOf(Matrix3f matrix) {
        if (matrix.equals(IDENTITY, TOLERANCE)) {
            return Deformation.NONE;
        } else if (matrix.equals(Deformation.MIRROR.toWorld(), TOLERANCE)) {
            return Deformation.MIRROR;
        }
        return matrix.equals(deformation.toWorld(), TOLERANCE) ? deformation : Deformation.of(new Matrix3f(matrix));
    }

    /** Does as {@link #findRotation}, after undoing any mirroring along the matrix's own X axis. */
    private void findRotationOf(Matrix3f matrix) {
        findRotation(matrix.scale(Math.signum(matrix.determinant()), 1, 1));
    }

    /**
     * Makes a matrix that does not mirror into the rotation with the same Y axis, and sets {@link #rotation} to that.
     */
    private void findRotation(Matrix3f matrix) {
        matrix.getColumn(1, up).normalize();
        float lean = matrix.getColumn(0, right).dot(up);
        right.sub(up.x * lean, up.y * lean, up.z * lean).normalize();
        matrix.setColumn(0, right).setColumn(1, up).setColumn(2, right.cross(up));
        rotation.setFromNormalized(matrix).normalize();
    }
}
