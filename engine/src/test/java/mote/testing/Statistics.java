package mote.testing;

import java.util.Arrays;

/** The mean and standard deviation of some numbers. */
public record Statistics(double mean, double deviation) {
    public static Statistics of(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return new Statistics(
                mean,
                Math.sqrt(Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .average()
                        .orElseThrow()));
    }
}
