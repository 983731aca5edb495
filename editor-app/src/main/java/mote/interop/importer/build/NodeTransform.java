package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.stream.IntStream;
import mote.module.shape.random.TransformedShape;
import mote.spi.Rotation;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a node is, in Mote's axes. Its matrix is scale, then rotation, then position; any shear is lost. */
public record NodeTransform(Vector3dc position, Quaterniondc rotation, Vector3dc scale) {
    public static final NodeTransform NONE = new NodeTransform(new Vector3d(), new Quaterniond(), new Vector3d(1));

    /** The relative difference between two axes' scales that counts as none. */
    private static final double EVEN = 0.01;

    /** A mirror image has a negative scale along X. */
    public static NodeTransform of(Matrix4dc matrix) {
        Vector3d scale = matrix.getScale(new Vector3d()).mul(matrix.determinant3x3() < 0 ? -1 : 1, 1, 1);
        Quaterniond rotation = new Quaterniond()
                .setFromNormalized(new Matrix4d(matrix).scale(1 / scale.x, 1 / scale.y, 1 / scale.z))
                .normalize();
        return new NodeTransform(
                matrix.getTranslation(new Vector3d()), rotation.isFinite() ? rotation : new Quaterniond(), scale);
    }

    /** Returns the one scale that stands for the first two or all three axes. */
    public double meanScale(int axes) {
        double product = Math.abs(scale.x() * scale.y() * (axes == 2 ? 1 : scale.z()));
        return product > 0 ? Math.pow(product, 1.0 / axes) : Math.abs(scale.get(scale.maxComponent()));
    }

    public boolean isEven(int axes) {
        return IntStream.range(0, axes)
                .allMatch(axis -> Math.abs(scale.get(axis) - meanScale(axes)) <= EVEN * meanScale(axes));
    }

    /** Returns a shape that is scaled, turned and moved by it, or the shape itself if that changes nothing. */
    public SpawnShape applyTo(SpawnShape shape) {
        Vec3 stretch = scale.equals(NONE.scale, EVEN) ? vec(NONE.scale) : vec(scale);
        TransformedShape placed = new TransformedShape(shape, vec(position), angles(rotation), stretch);
        return placed.equals(new TransformedShape(shape, Vec3.ZERO, angles(NONE.rotation), vec(NONE.scale)))
                ? shape
                : placed;
    }

    /** Returns a rotation as degrees about the fixed X, Y and Z axes. */
    public static Rotation angles(Quaterniondc rotation) {
        Matrix3d m = rotation.get(new Matrix3d());
        double cosine = Math.hypot(m.m00, m.m01);
        // At a quarter turn about Y the other two axes coincide, and X takes all of their angle.
        boolean isLocked = cosine < 1e-6;
        return new Rotation(
                degrees(isLocked ? Math.atan2(-m.m21, m.m11) : Math.atan2(m.m12, m.m22)),
                degrees(Math.atan2(-m.m02, cosine)),
                degrees(isLocked ? 0 : Math.atan2(m.m01, m.m00)));
    }

    private static float degrees(double radians) {
        return tidy(Math.rint(Math.toDegrees(radians) * 100) / 100);
    }
}
