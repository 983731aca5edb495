package mote.base.math;

/** Functions of single floats. Those that take an angle take radians. */
public final class FloatMath {
    public static final float TWO_PI = (float) (2 * Math.PI);

    private static final float RADIANS_PER_DEGREE = (float) (Math.PI / 180);

    private FloatMath() {}

    public static float sin(float angle) {
        return (float) SinCos.of(angle, 0);
    }

    public static float cos(float angle) {
        return (float) SinCos.of(angle, 1);
    }

    /** For angles within a quarter turn of 0. It sums Lambert's continued fraction. */
    public static float tan(float angle) {
        double denominator = 25;
        for (int odd = 23; odd > 0; odd -= 2) {
            denominator = odd - (double) angle * angle / denominator;
        }
        return (float) (angle / denominator);
    }

    public static float acos(float cosine) {
        return (float) DoubleMath.acos(cosine);
    }

    public static float atan2(float y, float x) {
        return (float) DoubleMath.atan2(y, x);
    }

    public static float exp(float x) {
        return (float) DoubleMath.exp(x);
    }

    public static float log(float x) {
        return (float) DoubleMath.log(x);
    }

    public static float pow(float base, float exponent) {
        return (float) DoubleMath.pow(base, exponent);
    }

    public static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }

    public static float radians(float degrees) {
        return degrees * RADIANS_PER_DEGREE;
    }

    public static float lengthSquared(float x, float y, float z) {
        return x * x + y * y + z * z;
    }

    public static float length(float x, float y, float z) {
        return sqrt(lengthSquared(x, y, z));
    }

    /** Returns the factor that normalises a vector. Normalising a zero vector with it gives NaN. */
    public static float inverseLength(float x, float y, float z) {
        return 1 / length(x, y, z);
    }

    /** Interpolates linearly. The fraction is not clamped. */
    public static float mix(float from, float to, float fraction) {
        return from * (1 - fraction) + to * fraction;
    }

    /** Gives {@code a} when either is NaN, as C++ does. */
    public static float min(float a, float b) {
        return b < a ? b : a;
    }

    /** Gives {@code a} when either is NaN, as C++ does. */
    public static float max(float a, float b) {
        return a < b ? b : a;
    }

    /** Compares two vectors or quaternions. For so few floats, {@code Arrays.equals} takes several times as long. */
    public static boolean haveSameBits(float[] a, float[] b) {
        return (differingBits(a, b, 0)
                        | differingBits(a, b, 1)
                        | differingBits(a, b, 2)
                        | differingBits(a, b, a.length - 1))
                == 0;
    }

    private static int differingBits(float[] a, float[] b, int index) {
        return Float.floatToRawIntBits(a[index]) ^ Float.floatToRawIntBits(b[index]);
    }

    /** Clamps to 0..1 and lets NaN through. */
    public static float saturate(float x) {
        return min(max(x, 0), 1);
    }

    /** Truncates and wraps modulo 2³², as a cast to unsigned does on x86-64. NaN and infinities give 0. */
    public static long unsigned(float x) {
        return Math.abs(x) < 0x1p63f ? (long) x & 0xFFFF_FFFFL : 0;
    }

    /** Returns the fractional part, which has the sign of {@code x}. */
    public static float fraction(float x) {
        return Math.abs(x) < 0x1p23f ? x - (int) x : x * 0;
    }

    /**
     * Interpolates between two values with a cubic Hermite spline. The slopes are per unit of {@code t}, which runs
     * from 0 to 1.
     */
    public static float hermite(float from, float outSlope, float to, float inSlope, float t) {
        float rise = to - from;
        return from + t * (outSlope + t * (3 * rise - 2 * outSlope - inSlope + t * (outSlope + inSlope - 2 * rise)));
    }
}
