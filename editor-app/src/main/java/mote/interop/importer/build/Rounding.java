package mote.interop.importer.build;

import java.math.BigDecimal;
import java.math.MathContext;
import mote.spi.Vec3;
import org.joml.Vector3dc;

/** Turns computed values into ones that a person would type. */
public final class Rounding {
    private static final MathContext DIGITS = new MathContext(5);
    private static final double NEGLIGIBLE = 1e-6;
    private static final double MAX_MAGNITUDE = 1e9;

    private Rounding() {}

    /** Returns a finite number of five significant digits. */
    public static float tidy(double value) {
        return Math.abs(value) >= NEGLIGIBLE
                ? BigDecimal.valueOf(Math.clamp(value, -MAX_MAGNITUDE, MAX_MAGNITUDE))
                        .round(DIGITS)
                        .floatValue()
                : 0;
    }

    public static Vec3 vec(double x, double y, double z) {
        return new Vec3(tidy(x), tidy(y), tidy(z));
    }

    public static Vec3 vec(Vector3dc vector) {
        return vec(vector.x(), vector.y(), vector.z());
    }
}
