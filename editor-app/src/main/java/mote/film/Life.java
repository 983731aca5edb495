package mote.film;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import mote.emission.ConstantRate;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Launch;
import mote.project.Library;
import mote.simulation.Simulation;

/**
 * The stretch of an effect that is worth filming, in seconds.
 *
 * @param crowd how many particles a steady effect usually has; 0 for any other
 */
record Life(Kind kind, double start, double end, double crowd) {
    /** An effect that outlasts this counts as steady. */
    private static final double LONGEST = 12;
    /** The share of its usual number of particles at which a steady effect has built up. */
    private static final double BUILT_UP = 0.95;

    enum Kind {
        /** From its first particle to its last. */
        ONCE,
        /** Its second round, which unlike the first begins among what the round before has left. */
        REPEATING,
        /** From when it has built up, and with no end. */
        STEADY
    }

    /** It may play the simulation, which is the subject's, to find out. */
    static Life of(Subject subject, Simulation simulation, Progress progress) {
        OptionalDouble round = roundOf(subject);
        if (round.isPresent()) {
            return new Life(Kind.REPEATING, round.getAsDouble(), 2 * round.getAsDouble(), 0);
        }
        double step = subject.project().exactStep();
        int[] counts = new int[(int) Math.round(LONGEST / step) + 1];
        for (int steps = 1; steps < counts.length; steps++) {
            progress.reach("Timing", (double) steps / counts.length);
            simulation.step();
            counts[steps] = simulation.particleCount();
            if (simulation.isFinished()) {
                return new Life(Kind.ONCE, step * firstWith(1, counts), step * steps, 0);
            }
        }
        double usual = Arrays.stream(counts, counts.length / 2, counts.length)
                .average()
                .orElseThrow();
        return new Life(
                Kind.STEADY, step * firstWith(Math.max(BUILT_UP * usual, 1), counts), Double.POSITIVE_INFINITY, usual);
    }

    /** Evenly spaced, from its start to its end. */
    double[] moments(int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> start + (end - start) * i / (count - 1))
                .toArray();
    }

    /** The longest of its loops that has a rhythm. One that emits at a constant rate has none. */
    private static OptionalDouble roundOf(Subject subject) {
        Library library = subject.project().assets();
        return Optional.ofNullable(subject.effect())
                .flatMap(id -> Asset.find(library.particleEffectDescriptors(), id))
                .stream()
                .flatMap(effect -> effect.value().emitterSpawnContexts().stream())
                .filter(launch -> launch.timeRange().loop() && pulses(launch, library))
                .mapToDouble(launch -> launch.timeRange().round())
                .filter(seconds -> seconds <= LONGEST)
                .max();
    }

    private static boolean pulses(Launch launch, Library library) {
        return Asset.find(library.particleEmitterDescriptors(), launch.emitterDescriptorId())
                .filter(emitter -> emitter.value().dialect() == Dialect.MOTE)
                .flatMap(emitter ->
                        Asset.find(library.emissionPatterns(), emitter.value().emissionPatternId()))
                .filter(pattern -> !(pattern.value() instanceof ConstantRate))
                .isPresent();
    }

    private static int firstWith(double particles, int[] counts) {
        return IntStream.range(0, counts.length)
                .filter(steps -> counts[steps] >= particles)
                .findFirst()
                .orElse(0);
    }
}
