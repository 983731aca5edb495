package mote.base.math;

/** Sine and cosine to about a double's precision, in plain arithmetic. */
final class SinCos {
    /** Beyond this, two parts of π/2 are too few to find the quadrant's start exactly. */
    private static final double MAX_ANGLE = 0x1p20;
    /** The first 33 bits of π/2, so that multiplying it by the quadrant is exact. */
    private static final double HALF_PI_HEAD = 0x1.921FB544p0;

    private static final double HALF_PI_TAIL = 0x1.0B4611A626331p-34;

    /** The binary digits of 1/2π, after 64 zeros. */
    private static final long[] TURNS_PER_RADIAN = {
        0,
        0x28BE60DB9391054AL,
        0x7F09D5F47D4D3770L,
        0x36D8A5664F10E410L,
        0x7F9458EAF7AEF158L,
        0x6DC91B8E909374B8L,
        0x01924BBA82746487L,
        0x3F877AC72C4A69CFL,
        0xBA208D7D4BAED121L,
        0x3A671C09AD17DF90L,
        0x4E64758E60D4CE7DL,
        0x272117E2EF7E4A0EL,
        0xC7FE25FFF7816603L,
        0xFBCBC462D6829B47L,
        0xDB4D9FB3C9F2C26DL,
        0xD3D18FD9A797FA8BL,
        0x5D49EEB1FAF97C5EL,
        0xCF41CE7DE294A4BAL,
        0x9AFED7EC47E35742L
    };

    private SinCos() {}

    /** Returns the sine of an angle in radians plus some quarter turns. One quarter turn gives the cosine. */
    static double of(double angle, int quarterTurns) {
        if (!(Math.abs(angle) < MAX_ANGLE)) {
            return Double.isFinite(angle) ? ofLarge(angle, quarterTurns) : Double.NaN;
        }
        long quadrants = Math.round(angle * (2 / Math.PI));
        double x = (angle - (double) quadrants * HALF_PI_HEAD) - (double) quadrants * HALF_PI_TAIL;
        return inQuadrant(x, quadrants + quarterTurns);
    }

    /** Multiplies the angle by only those digits of 1/2π that do not give whole turns, as Payne and Hanek do. */
    private static double ofLarge(double angle, int quarterTurns) {
        long digits = (Double.doubleToRawLongBits(angle) & ((1L << 52) - 1)) | (1L << 52);
        int skipped = Math.getExponent(angle) - 52 + Long.SIZE;
        long turn = digits * turnsPerRadianFrom(skipped)
                + Math.unsignedMultiplyHigh(digits, turnsPerRadianFrom(skipped + Long.SIZE));
        turn = angle < 0 ? -turn : turn;
        long quadrants = (turn + (1L << 61)) >> 62;
        return inQuadrant((double) (turn - (quadrants << 62)) * (Math.PI * 0x1p-63), quadrants + quarterTurns);
    }

    private static long turnsPerRadianFrom(int digit) {
        int word = digit / Long.SIZE;
        int shift = digit % Long.SIZE;
        return TURNS_PER_RADIAN[word] << shift | TURNS_PER_RADIAN[word + 1] >>> 1 >>> (Long.SIZE - 1 - shift);
    }

    private static double inQuadrant(double x, long quadrant) {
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
