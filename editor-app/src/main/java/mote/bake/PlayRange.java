package mote.bake;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The stretch of an effect that shows all of it. Times are in seconds. */
sealed interface PlayRange {
    /** The longest wait for an endless effect to build up. What takes longer to end counts as permanent. */
    double MAX_BUILD_UP = 60;

    double start();

    /**
     * An effect that ends, from its first particle to its last.
     *
     * @param end infinite if it lies so far beyond the part that was asked for that it was not looked for
     * @param lastAppearance when the last of it appears, if a pause comes before that; otherwise the start
     * @param keyTimes a time in the last appearance of each emitter, which evenly spaced samples could miss
     */
    record OneShot(double start, double end, double lastAppearance, List<Double> keyTimes) implements PlayRange {}

    /** An endless effect that has no period, from when it has built up. */
    record Steady(double start) implements PlayRange {}

    /**
     * An effect that repeats, from the first cycle that begins among all that earlier ones have left.
     *
     * @param periods of its loops, the longest first
     */
    record Cycle(double start, List<Double> periods) implements PlayRange {
        /** Loops that take longer than this to meet again would fill a sheet with a frame a second. */
        static final double MAX_COMMON_PERIOD = 60;
        /** Less than a step, and more than the error of a third that is typed as 0.333. */
        private static final double TOLERANCE = 0.01;

        /** The shortest time that is a whole number of each period. */
        OptionalDouble commonPeriod() {
            double longest = periods.getFirst();
            return multiples(longest)
                    .filter(time ->
                            periods.stream().allMatch(each -> Math.abs(Math.IEEEremainder(time, each)) <= TOLERANCE))
                    .findFirst();
        }

        double length() {
            return commonPeriod().orElse(periods.getFirst());
        }

        private static DoubleStream multiples(double period) {
            int count = (int) Math.max((MAX_COMMON_PERIOD + TOLERANCE) / period, 2);
            return IntStream.rangeClosed(1, count).mapToDouble(times -> times * period);
        }
    }
}
