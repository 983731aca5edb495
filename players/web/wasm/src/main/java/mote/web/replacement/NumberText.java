package mote.web.replacement;

import mote.web.Host;

/** Conversions between numbers and text. TeaVM's are not always the nearest, and bring 20 kB of tables. */
public final class NumberText {
    private static final int MAX_DECIMALS = 16;

    private NumberText() {}

    @Replaces(Double.class)
    public static double parseDouble(String text) {
        double value = Host.parseNumber(text);
        if (Double.isNaN(value) && !text.endsWith("NaN")) {
            throw new NumberFormatException(text);
        }
        return value;
    }

    /** Appends the fewest digits that read back as the same float, and of those the nearest. */
    @Replaces(StringBuilder.class)
    public static StringBuilder append(StringBuilder text, float value) {
        return text.append(shortest(value, true));
    }

    /** Only messages show doubles. Beyond 15 digits, or 10 to the ±22, the last digits may not be the JVM's. */
    @Replaces(StringBuilder.class)
    public static StringBuilder append(StringBuilder text, double value) {
        return text.append(shortest(value, false));
    }

    static double timesTenTo(double value, int exponent) {
        double power = 1;
        for (int i = 0; i < Math.abs(exponent); i++) {
            power *= 10;
        }
        return exponent < 0 ? value / power : value * power;
    }

    private static String shortest(double value, boolean isFloat) {
        String sign = Double.doubleToRawLongBits(value) < 0 ? "-" : "";
        double size = Math.abs(value);
        if (size == 0 || !Double.isFinite(size)) {
            return Double.isNaN(size) ? "NaN" : sign + (size == 0 ? "0.0" : "Infinity");
        }
        int exponent = (int) Math.floor(Math.getExponent(size) * 0.30103);
        exponent += timesTenTo(size, -exponent) >= 10 ? 1 : 0;
        for (int decimals = 1; ; decimals++) {
            double scaled = timesTenTo(size, decimals - exponent);
            long below = (long) scaled;
            boolean belowFits = readsBack(timesTenTo((double) below, exponent - decimals), size, isFloat);
            boolean aboveFits = readsBack(timesTenTo(below + 1.0, exponent - decimals), size, isFloat);
            if (belowFits || aboveFits || decimals == MAX_DECIMALS) {
                double rest = scaled - (double) below;
                boolean aboveIsNearer = rest > 0.5 || (rest == 0.5 && below % 2 == 1);
                String digits = Long.toString(aboveFits && (aboveIsNearer || !belowFits) ? below + 1 : below);
                return sign + layOut(digits, exponent + digits.length() - 1 - decimals);
            }
        }
    }

    private static boolean readsBack(double candidate, double size, boolean isFloat) {
        return (isFloat ? (double) (float) candidate : candidate) == size;
    }

    /** The exponent is that of the first digit. */
    private static String layOut(String digits, int exponent) {
        if (exponent < -3 || exponent >= 7) {
            return withPoint(digits, 1) + "E" + exponent;
        }
        return exponent < 0
                ? withPoint("0".repeat(-exponent) + digits, 1)
                : withPoint(digits + "0".repeat(exponent + 1), exponent + 1);
    }

    private static String withPoint(String digits, int point) {
        int end = digits.length();
        while (end > point + 1 && digits.charAt(end - 1) == '0') {
            end--;
        }
        return digits.substring(0, point) + "." + digits.substring(point, end);
    }
}
