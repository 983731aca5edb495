package mote.web.replacement;

/** Arithmetic that TeaVM lacks, or in which its results are not the JVM's. */
public final class JdkMath {
    private JdkMath() {}

    /** TeaVM rounds negative halves down, and adds the half in a sum that is itself rounded. */
    @Replaces(Math.class)
    public static long round(double x) {
        double below = Math.floor(x);
        return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    @Replaces(Math.class)
    public static int round(float x) {
        double below = Math.floor(x);
        return (int) (x - below >= 0.5 ? below + 1 : below);
    }

    /** TeaVM multiplies and divides, which rounds twice. */
    @Replaces(Math.class)
    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    @Replaces(Math.class)
    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    @Replaces(Math.class)
    public static long unsignedMultiplyHigh(long a, long b) {
        long aLow = a & 0xFFFF_FFFFL;
        long bLow = b & 0xFFFF_FFFFL;
        long middle = (a >>> 32) * bLow + ((aLow * bLow) >>> 32);
        return (a >>> 32) * (b >>> 32) + (middle >>> 32) + ((aLow * (b >>> 32) + (middle & 0xFFFF_FFFFL)) >>> 32);
    }

    /** Stands for the % operator. */
    public static float remainder(float x, float y) {
        double quotient = Math.floor(Math.abs((double) x / y));
        // The product is then exact, and the quotient cannot have been rounded up to a whole number.
        return quotient < 0x1p24 && Float.isFinite(y)
                ? Math.copySign((float) (Math.abs(x) - quotient * Math.abs(y)), x)
                : (float) remainder((double) x, (double) y);
    }

    /** Long division in base 2, in which every subtraction is exact. */
    public static double remainder(double x, double y) {
        if (!Double.isFinite(x) || Double.isNaN(y) || y == 0) {
            return Double.NaN;
        }
        double rest = Math.abs(x);
        double multiple = Math.abs(y);
        while (2 * multiple <= rest) {
            multiple *= 2;
        }
        for (; rest >= Math.abs(y); multiple /= 2) {
            rest -= multiple <= rest ? multiple : 0;
        }
        return Math.copySign(rest, x);
    }
}
