package mote.interop.confetti.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import mote.base.math.Quaternions;
import mote.model.project.Project;
import mote.render.element.Viewpoint;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Converts between the model's values and JOML's. Values for the model are rounded, to keep an export short. */
public final class JomlConversions {
    private static final MathContext DIGITS = new MathContext(6);

    private JomlConversions() {}

    public static Vector3f of(Vec3 vector) {
        return new Vector3f(vector.x(), vector.y(), vector.z());
    }

    public static Quaternionf of(Rotation degrees) {
        float[] components = Quaternions.of(degrees);
        return new Quaternionf(components[0], components[1], components[2], components[3]);
    }

    /** A rotation about a unit axis, with the same bits on every machine. */
    public static Quaternionf axisAngle(Vector3fc axis, double radians) {
        float sine = (float) StrictMath.sin(radians / 2);
        return new Quaternionf(axis.x() * sine, axis.y() * sine, axis.z() * sine, (float) StrictMath.cos(radians / 2));
    }

    /** The rotation that makes the XY plane face the project's camera. */
    public static Quaternionf cameraRotation(Project project) {
        return project.plane() != null
                ? new Quaternionf()
                : Viewpoint.of(project)
                        .view(new Matrix4f())
                        .getNormalizedRotation(new Quaternionf())
                        .conjugate();
    }

    /** The rotation from the XY plane to that of a flat sprite with this axis. */
    public static Quaternionf flatRotation(Vector3fc axis) {
        Vector3f normal = unitOr(axis, 0, 1, 0);
        Vector3f right = unitOr(new Vector3f(normal.z, 0, -normal.x), 1, 0, 0);
        return new Quaternionf().setFromNormalized(new Matrix3f(right, normal.cross(right, new Vector3f()), normal));
    }

    /** The rotation that points Y along a direction, and Z as nearly at the camera as it then can. */
    public static Quaternionf uprightRotation(Vector3fc direction, Vector3fc toCamera) {
        Vector3f up = unitOr(direction, 0, 1, 0);
        Vector3f right = up.cross(toCamera, new Vector3f());
        return right.lengthSquared() > 1e-10f
                ? new Quaternionf()
                        .setFromNormalized(new Matrix3f(right.normalize(), up, right.cross(up, new Vector3f())))
                : new Quaternionf().rotationTo(new Vector3f(0, 1, 0), up);
    }

    private static Vector3f unitOr(Vector3fc vector, float x, float y, float z) {
        return vector.lengthSquared() > 1e-10f ? vector.normalize(new Vector3f()) : new Vector3f(x, y, z);
    }

    /** Rounds to six digits, and to a millionth. A value that is not finite becomes 0, as JSON cannot write it. */
    public static float rounded(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(Math.clamp(value, -1e30, 1e30))
                        .round(DIGITS)
                        .setScale(6, RoundingMode.HALF_EVEN)
                        .floatValue()
                : 0;
    }

    public static Vec3 rounded(Vector3fc vector) {
        return new Vec3(rounded(vector.x()), rounded(vector.y()), rounded(vector.z()));
    }

    /** Euler angles that give exactly this quaternion and not its negative, because Confetti adds quaternions. */
    public static Rotation toEuler(Quaternionfc q) {
        double x = q.x();
        double y = q.y();
        double z = q.z();
        double w = q.w();
        // Computed from a half sum and a half difference, the angles stay accurate where Y is 90°.
        double sum = StrictMath.atan2(z + x, w - y);
        double difference = StrictMath.atan2(z - x, w + y);
        double tilt =
                2 * StrictMath.atan2(StrictMath.hypot(w + y, z - x), StrictMath.hypot(w - y, z + x)) - Math.PI / 2;
        return new Rotation(
                rounded(Math.toDegrees(sum - difference)),
                rounded(Math.toDegrees(tilt)),
                rounded(Math.toDegrees(sum + difference)));
    }
}
