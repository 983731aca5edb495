package mote.base.math;

/**
 * Sine and cosine to about a double's precision, in plain arithmetic. {@link StrictMath}'s are as repeatable, but
 * slower, and allocate an array in every call until the JIT has optimised the caller.
 */
final class SinCos {
    /** Beyond this, two parts of π/2 are too few to find the quadrant's start exactly. */
    private static final double MAX_ANGLE = 0x1p20;
    /** The first 33 bits of π/2, so that multiplying it by the quadrant is exact. */
    private static final double HALF_PI_HEAD = 0x1.921FB544p0;

    private static final double HALF_PI_TAIL = 0x1.0B4611A626331p-34;

    private SinCos() {}

    /** Returns the sine of an angle in radians plus some quarter turns. One quarter turn gives the cosine. */
    static double of(double angle, int quarterTurns) {
        if (!(Math.abs(angle) < MAX_ANGLE)) {
            return quarterTurns == 0 ? StrictMath.sin(angle) : StrictMath.cos(angle);
        }
        long quadrants = Math.round(angle * (2 / Math.PI));
        double x = (angle - (double) quadrants * HALF_PI_HEAD) - (double) quadrants * HALF_PI_TAIL;
        long quadrant = quadrants + quarterTurns;
        double value = (quadrant & 1) == 0 ? x * sineOverX(x * x) : cosine(x * x);
        return (quadrant & 2) == 0 ? value : -value;
    }

    /** Taylor's series, for the square of an angle within an eighth of a turn. */
    private static double sineOverX(double s) {
        double tail =
                1 / 362_880.0 - s * (1 / 39_916_800.0 - s * (1 / 6_227_020_800.0 - s * (1 / 1_307_674_368_000.0)));
        return 1 - s * (1 / 6.0 - s * (1 / 120.0 - s * (1 / 5040.0 - s * tail)));
    }

    private static double cosine(double s) {
        double tail = 1 / 40_320.0 - s * (1 / 3_628_800.0 - s * (1 / 479_001_600.0 - s * (1 / 87_178_291_200.0)));
        return 1 - s * (1 / 2.0 - s * (1 / 24.0 - s * (1 / 720.0 - s * tail)));
    }
}
