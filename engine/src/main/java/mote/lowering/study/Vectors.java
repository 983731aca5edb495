package mote.lowering.study;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import mote.math.Quaternions;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Between the model's values and JOML's. What goes into the model is rounded, to keep an export short. */
public final class Vectors {
    private static final MathContext DIGITS = new MathContext(6);

    private Vectors() {}

    public static Vector3f of(Vec3 vector) {
        return new Vector3f(vector.x(), vector.y(), vector.z());
    }

    public static Quaternionf of(Rotation degrees) {
        float[] lanes = Quaternions.of(degrees);
        return new Quaternionf(lanes[0], lanes[1], lanes[2], lanes[3]);
    }

    /** To six digits, and to a millionth. What is not finite becomes 0, as JSON has no word for it. */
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

    /** Angles that give this very quaternion, and not its negative, which Confetti's sums tell apart. */
    public static Rotation angles(Quaternionfc q) {
        double x = q.x();
        double y = q.y();
        double z = q.z();
        double w = q.w();
        // Taken as a half sum and a half difference, the angles stay sound where Y is a quarter turn.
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
