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

    static float finite(float value, String what) {
        // Not through require, which would box the number in every frame.
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(what + " must be finite (found " + value + ")");
        }
        return value;
    }

    static void parameter(float[] value) {
        require(value.length >= 1 && value.length <= 4, "a parameter's length", "1 to 4 numbers", value.length);
        for (float component : value) {
            finite(component, "a parameter's value");
        }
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
