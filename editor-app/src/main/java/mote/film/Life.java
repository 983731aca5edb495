package mote.film;

import java.util.Arrays;
import java.util.stream.IntStream;
import mote.simulation.Simulation;

/**
 * When there is something to see of an effect, in seconds.
 *
 * @param start when its first particle appears; or, if it is endless, when it has built up
 * @param end when its last has gone; infinite if it is endless
 */
record Life(double start, double end) {
    /** An effect that outlasts this counts as endless. */
    private static final double LONGEST = 12;
    /** The share of its usual number of particles at which an endless effect has built up. */
    private static final double BUILT_UP = 0.95;

    /** Plays the simulation to find out. */
    static Life of(Simulation simulation, double step, Progress progress) {
        int[] counts = new int[(int) Math.round(LONGEST / step) + 1];
        for (int steps = 1; steps < counts.length; steps++) {
            progress.reach("Timing", (double) steps / counts.length);
            simulation.step();
            counts[steps] = simulation.particleCount();
            if (simulation.isFinished()) {
                return new Life(step * firstWith(1, counts), step * steps);
            }
        }
        double usual = Arrays.stream(counts, counts.length / 2, counts.length)
                .average()
                .orElseThrow();
        return new Life(step * firstWith(Math.max(BUILT_UP * usual, 1), counts), Double.POSITIVE_INFINITY);
    }

    /** Evenly spaced, from its start to its end. */
    double[] moments(int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> start + (end - start) * i / (count - 1))
                .toArray();
    }

    boolean endless() {
        return Double.isInfinite(end);
    }

    private static int firstWith(double particles, int[] counts) {
        return IntStream.range(0, counts.length)
                .filter(steps -> counts[steps] >= particles)
                .findFirst()
                .orElse(0);
    }
}
