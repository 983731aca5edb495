package mote.web.replacement;

import org.joml.Matrix4f;

/**
 * JOML's own maths class inspects the JVM as it loads. These are its defaults, so the rest of JOML compiles as it is.
 */
public final class JomlMath {
    private JomlMath() {}

    @Replaces(org.joml.Math.class)
    public static float fma(float a, float b, float c) {
        return a * b + c;
    }

    @Replaces(org.joml.Math.class)
    public static double fma(double a, double b, double c) {
        return a * b + c;
    }

    @Replaces(org.joml.Math.class)
    public static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }

    @Replaces(org.joml.Math.class)
    public static float invsqrt(float x) {
        return 1 / (float) Math.sqrt(x);
    }

    @Replaces(org.joml.Math.class)
    public static float abs(float x) {
        return Math.abs(x);
    }

    @Replaces(org.joml.Math.class)
    public static double abs(double x) {
        return Math.abs(x);
    }

    /** JOML's would clear the matrix through {@code Unsafe}. */
    @Replaces(Matrix4f.class)
    public static Matrix4f translation(Matrix4f matrix, float x, float y, float z) {
        return matrix.set(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1);
    }

    @Replaces(org.joml.Runtime.class)
    public static boolean equals(float a, float b, float delta) {
        return Float.floatToIntBits(a) == Float.floatToIntBits(b) || Math.abs(a - b) <= delta;
    }
}
