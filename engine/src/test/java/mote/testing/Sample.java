package mote.testing;

import java.util.Arrays;

/** The mean and standard deviation of some numbers. */
public record Sample(double mean, double deviation) {
    public static Sample of(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return new Sample(
                mean,
                Math.sqrt(Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .average()
                        .orElseThrow()));
    }
}
