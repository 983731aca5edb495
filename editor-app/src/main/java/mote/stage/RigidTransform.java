package mote.stage;

import mote.spi.Vec3;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** A position and a rotation in the world. */
public record RigidTransform(Vec3 position, Quaternionfc rotation) {
    public static final RigidTransform ORIGIN = at(Vec3.ZERO);

    public static RigidTransform at(Vec3 position) {
        return new RigidTransform(position, new Quaternionf());
    }

    /** Leaves out a matrix's scale and mirroring. One that has no size is taken to be upright. */
    static RigidTransform of(Matrix4fc matrix) {
        Quaternionf rotation = matrix.scale(Math.signum(matrix.determinant3x3()), 1, 1, new Matrix4f())
                .getUnnormalizedRotation(new Quaternionf())
                .normalize();
        return new RigidTransform(
                new Vec3(matrix.m30(), matrix.m31(), matrix.m32()), rotation.isFinite() ? rotation : new Quaternionf());
    }

    RigidTransform movedBy(Vec3 offset) {
        return new RigidTransform(position.plus(offset), rotation);
    }

    /** Returns 16 floats in OpenGL's order. */
    float[] toMatrix() {
        return new Matrix4f()
                .translation(position.x(), position.y(), position.z())
                .rotate(rotation)
                .get(new float[16]);
    }
}
