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
        long middle = (a >>> 32) * bLow + (aLow * bLow >>> 32);
        return (a >>> 32) * (b >>> 32) + (middle >>> 32) + ((aLow * (b >>> 32) + (middle & 0xFFFF_FFFFL)) >>> 32);
    }
}
