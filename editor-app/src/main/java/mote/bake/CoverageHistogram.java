package mote.bake;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** The sum of what is visible in each column and each row of some frames of one size. */
final class CoverageHistogram {
    /** The fraction of all that is visible which may be left outside each side. */
    private static final double OUTLIER_FRACTION = 0.003;

    private final double[] columns;
    private final double[] rows;

    CoverageHistogram(int width, int height) {
        columns = new double[width];
        rows = new double[height];
    }

    void add(LinearFrame frame) {
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < columns.length; x++) {
                int strength = frame.strength(x, y);
                columns[x] += strength;
                rows[y] += strength;
            }
        }
    }

    FrameBounds whole() {
        return without(0);
    }

    /** The bounds without a few outliers, such as far sparks, which would otherwise shrink the rest. */
    FrameBounds withoutOutliers() {
        return without(OUTLIER_FRACTION * Arrays.stream(rows).sum());
    }

    private FrameBounds without(double amount) {
        return new FrameBounds(
                2 * emptyFraction(columns.length, x -> columns[x], amount) - 1,
                2 * emptyFraction(rows.length, y -> rows[rows.length - 1 - y], amount) - 1,
                1 - 2 * emptyFraction(columns.length, x -> columns[columns.length - 1 - x], amount),
                1 - 2 * emptyFraction(rows.length, y -> rows[y], amount));
    }

    /** The fraction of the lines, from the first, that together hold no more than an amount. */
    private static float emptyFraction(int lines, IntToDoubleFunction held, double amount) {
        double sum = 0;
        for (int line = 0; line < lines; line++) {
            sum += held.applyAsDouble(line);
            if (sum > amount) {
                return (float) line / lines;
            }
        }
        return 1;
    }
}
