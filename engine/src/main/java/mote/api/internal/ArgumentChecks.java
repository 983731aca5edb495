package mote.api.internal;

/** Validates the arguments that a game passes in. */
final class ArgumentChecks {
    private ArgumentChecks() {}

    static double notNegative(double value, String what) {
        require(value >= 0 && Double.isFinite(value), what, "0 or more", value);
        return value;
    }

    static float aboveZero(float value, String what) {
        require(value > 0 && Float.isFinite(value), what, "above 0", value);
        return value;
    }

    static float fraction(float value, String what) {
        require(value >= 0 && value <= 1, what, "from 0 to 1", value);
        return value;
    }

    private static void require(boolean condition, String what, String range, Number found) {
        if (!condition) {
            throw new IllegalArgumentException(what + " must be " + range + " (found " + found + ")");
        }
    }
}
