package mote.base.math;

/**
 * Elementary functions in plain arithmetic, so that they have the same bits in every player. {@link StrictMath}'s do
 * not: compiled for a browser, they are that browser's. Each is within a few units of a double's last place, and so
 * rounds to the nearest float in all but about one case in a hundred million. Angles are in radians.
 */
public final class DoubleMath {
    /** The first 32 bits of ln 2, so that multiplying it by an exponent is exact. */
    private static final double LN_2_HEAD = 0x1.62e42fee00000p-1;

    private static final double LN_2_TAIL = 0x1.a39ef35793c76p-33;
    private static final double LN_2 = LN_2_HEAD + LN_2_TAIL;

    /** Beyond this, e to the power is 0 or infinite. */
    private static final double MAX_EXPONENT = 750;

    private static final long BITS_OF_ROOT_HALF = Double.doubleToRawLongBits(Math.sqrt(0.5));

    /** The arc tangents of 0, 1/8, 2/8 and so on. */
    private static final double[] ATAN_OF_EIGHTHS = {
        0.0,
        0.12435499454676144,
        0.24497866312686414,
        0.35877067027057225,
        0.4636476090008061,
        0.5585993153435624,
        0.6435011087932844,
        0.7188299996216245,
        0.7853981633974483
    };

    private DoubleMath() {}

    public static double sin(double angle) {
        return SinCos.of(angle, 0);
    }

    public static double cos(double angle) {
        return SinCos.of(angle, 1);
    }

    public static double tan(double angle) {
        return sin(angle) / cos(angle);
    }

    public static double acos(double cosine) {
        if (Math.abs(cosine) <= 0.5) {
            return Math.PI / 2 - cosine * asinOverX(cosine * cosine);
        }
        double haversine = (1 - Math.abs(cosine)) / 2;
        double acute = 2 * Math.sqrt(haversine) * asinOverX(haversine);
        return cosine < 0 ? Math.PI - acute : acute;
    }

    public static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        double rise = Math.abs(y);
        double run = Math.abs(x);
        double angle;
        if (rise == run) {
            angle = rise == 0 ? 0 : Math.PI / 4;
        } else {
            angle = rise < run ? atanWithinOne(rise / run) : Math.PI / 2 - atanWithinOne(run / rise);
        }
        return Math.copySign(Double.doubleToRawLongBits(x) < 0 ? Math.PI - angle : angle, y);
    }

    public static double exp(double x) {
        if (!(Math.abs(x) < MAX_EXPONENT)) {
            return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        }
        int doublings = (int) (x * (1 / LN_2) + Math.copySign(0.5, x));
        double rest = (x - doublings * LN_2_HEAD) - doublings * LN_2_TAIL;
        // In two factors, because the whole may be out of range where the result is not.
        return (1 + expm1NearZero(rest)) * twoTo(doublings / 2) * twoTo(doublings - doublings / 2);
    }

    /** Returns e to a power, less 1, without losing the digits of a small result. */
    public static double expm1(double x) {
        return Math.abs(x) < LN_2 / 2 ? expm1NearZero(x) : exp(x) - 1;
    }

    public static double log(double x) {
        if (!(x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE)) {
            if (x > 0) {
                return x > 1 ? x : log(x * 0x1p64) - 64 * LN_2;
            }
            return x == 0 ? Double.NEGATIVE_INFINITY : Double.NaN;
        }
        long bits = Double.doubleToRawLongBits(x);
        int doublings = (int) ((bits - BITS_OF_ROOT_HALF) >> 52);
        double nearOne = Double.longBitsToDouble(bits - ((long) doublings << 52));
        // The series of 2 atanh z, with its odd and even terms summed side by side.
        double z = (nearOne - 1) / (nearOne + 1);
        double s = z * z;
        double q = s * s;
        double odd = 2 / 3.0 + q * (2 / 7.0 + q * (2 / 11.0 + q * (2 / 15.0 + q * (2 / 19.0))));
        double even = 2 / 5.0 + q * (2 / 9.0 + q * (2 / 13.0 + q * (2 / 17.0)));
        return doublings * LN_2_HEAD + (2 * z + (z * (s * odd + q * even) + doublings * LN_2_TAIL));
    }

    /** Its error grows with the result's exponent: by a unit in the last place for each factor of e. */
    public static double pow(double base, double exponent) {
        // These are often exactly halfway between two floats, where the smallest error would round the other way.
        if (exponent == 0) {
            return 1;
        } else if (exponent == 1) {
            return base;
        } else if (exponent == 2) {
            return base * base;
        } else if (exponent == 3) {
            return base * base * base;
        } else if (base < 0 && Double.isFinite(base) && exponent != Math.floor(exponent)) {
            return Double.NaN;
        }
        double size = exp(exponent * log(Math.abs(base)));
        return Double.doubleToRawLongBits(base) < 0 && Math.abs(exponent % 2) == 1 ? -size : size;
    }

    /** For numbers within the range of floats. */
    public static double cbrt(double x) {
        if (x == 0 || !Double.isFinite(x)) {
            return x;
        }
        double size = Math.abs(x);
        // A third of the exponent is within 6 %, and each of Halley's steps triples the digits that are right.
        double root = Double.longBitsToDouble(Double.doubleToRawLongBits(size) / 3 + (682L << 52));
        for (int step = 0; step < 3; step++) {
            double cube = root * root * root;
            root += root * (size - cube) / (size + 2 * cube);
        }
        return Math.copySign(root, x);
    }

    /** For numbers within the range of floats. */
    public static double hypot(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** Padé's approximant of order 6, for a power within ln 2 / 2 of 0. */
    private static double expm1NearZero(double x) {
        double s = x * x;
        double even = 665_280 + s * (75_600 + s * (840 + s));
        double odd = x * (332_640 + s * (10_080 + s * 42));
        return 2 * odd / (even - odd);
    }

    /** For the square of a number up to 1/2. The polynomial interpolates at 12 Chebyshev nodes. */
    private static double asinOverX(double s) {
        double q = s * s;
        double even = 0.1666666666666665
                + q
                        * (0.044642857103423646
                                + q
                                        * (0.02237204763174451
                                                + q
                                                        * (0.013929652902326633
                                                                + q
                                                                        * (0.007802949477353317
                                                                                + q * -0.010749050339697811))));
        double odd = 0.07500000000020764
                + q
                        * (0.03038194736709848
                                + q
                                        * (0.017355259955786323
                                                + q
                                                        * (0.011875494382636924
                                                                + q
                                                                        * (0.016035514349148825
                                                                                + q * 0.028169218060881417))));
        return 1 + s * (even + s * odd);
    }

    /** Taylor's series, from the nearest eighth. */
    private static double atanWithinOne(double slope) {
        int eighths = (int) (8 * slope + 0.5);
        double z = (slope - eighths / 8.0) / (1 + slope * (eighths / 8.0));
        double s = z * z;
        double tail = 1 / 3.0 - s * (1 / 5.0 - s * (1 / 7.0 - s * (1 / 9.0 - s * (1 / 11.0 - s * (1 / 13.0)))));
        return ATAN_OF_EIGHTHS[eighths] + (z - z * s * tail);
    }

    private static double twoTo(int exponent) {
        return Double.longBitsToDouble((exponent + 1023L) << 52);
    }
}
