package mote.api.internal;

import mote.base.json.Json;
import mote.base.math.FloatMath;

/** Validates the arguments that a game passes in. None allocates unless it fails. */
final class ArgumentChecks {
    /** Beyond this ratio between two axes, floats cannot hold an effect's particles and the world together. */
    private static final float MAX_STRETCH = 1e4f;

    private ArgumentChecks() {}

    static double notNegative(double value, String what) {
        require(value >= 0 && Double.isFinite(value), what, "0 or more", value);
        return value;
    }

    static void between(double value, double min, double max, String what) {
        if (!(value >= min && value <= max)) {
            throw refusal(
                    what,
                    "from " + Json.Numeral.of((float) min).digits() + " to "
                            + Json.Numeral.of((float) max).digits(),
                    value);
        }
    }

    static float aboveZero(float value, String what) {
        require(value > 0 && Float.isFinite(value), what, "above 0", value);
        return value;
    }

    static float finite(float value, String what) {
        require(Float.isFinite(value), what, "finite", value);
        return value;
    }

    static float fraction(float value, String what) {
        between(value, 0, 1, what);
        return value;
    }

    static void parameter(float[] value) {
        require(value.length >= 1 && value.length <= 4, "a parameter's length", "1 to 4 numbers", value.length);
        for (float component : value) {
            finite(component, "a parameter's value");
        }
    }

    static void axisLengths(float x, float y, float z) {
        float shortest = aboveZero(Math.min(x, Math.min(y, z)), "the size along each axis");
        between(Math.max(x, Math.max(y, z)) / shortest, 1, MAX_STRETCH, "the longest axis over the shortest");
    }

    /** Checks 16 floats in OpenGL's order. */
    static float[] transform(float[] m) {
        require(m.length == 16, "a matrix's length", "16 floats", m.length);
        for (float entry : m) {
            finite(entry, "each entry of a matrix");
        }
        if (Math.abs(m[3]) + Math.abs(m[7]) + Math.abs(m[11]) + Math.abs(m[15] - 1) > 1e-4f) {
            throw new IllegalArgumentException(
                    "a matrix's entries 3, 7, 11 and 15 must be 0, 0, 0 and 1; is it transposed?");
        }
        float x = FloatMath.length(m[0], m[1], m[2]);
        float y = FloatMath.length(m[4], m[5], m[6]);
        float z = FloatMath.length(m[8], m[9], m[10]);
        axisLengths(x, y, z);
        double volume = m[0] * ((double) m[5] * m[10] - (double) m[6] * m[9])
                - m[4] * ((double) m[1] * m[10] - (double) m[2] * m[9])
                + m[8] * ((double) m[1] * m[6] - (double) m[2] * m[5]);
        if (Math.abs(volume) * MAX_STRETCH < (double) x * y * z) {
            throw new IllegalArgumentException("a matrix's axes must not lie in one plane");
        }
        return m;
    }

    private static void require(boolean condition, String what, String range, double found) {
        if (!condition) {
            throw refusal(what, range, found);
        }
    }

    private static IllegalArgumentException refusal(String what, String range, double found) {
        String number = Double.isFinite(found) && Float.isFinite((float) found)
                ? Json.Numeral.of((float) found).digits()
                : Double.toString(found);
        return new IllegalArgumentException(what + " must be " + range + " (found " + number + ")");
    }
}
