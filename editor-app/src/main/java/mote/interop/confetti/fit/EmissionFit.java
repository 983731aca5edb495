package mote.interop.confetti.fit;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.EmissionRecording;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.module.emission.BurstList;
import mote.module.emission.ConstantRate;
import mote.module.emission.CountedBursts;
import mote.module.emission.PeriodicBurst;
import mote.module.emission.RampedRate;
import mote.spi.EmissionPattern;

/**
 * The part of an emitter's emission that one Confetti emitter spawns.
 *
 * @param delay steps from the authored emitter's start
 * @param steps how many steps it runs for
 */
public record EmissionFit(EmissionPattern pattern, int delay, long steps) {
    /** Eleven days. */
    public static final long FOREVER = 60_000_000;
    /** A triggered emitter that runs for fewer steps may spawn nothing. */
    private static final int BURST_STEPS = 2;
    /** Per second. Slower cohorts would visibly spawn in step with each other. */
    private static final double MIN_CONSTANT_RATE = 30;

    private static final double GOLDEN_RATIO = 0.6180339887;

    /** A burst written as a fixed burst, for which Confetti reserves no memory, unlike a single burst. */
    public static EmissionFit burst(int count, int delay) {
        return new EmissionFit(new CountedBursts(count, 1, 1), delay, BURST_STEPS);
    }

    /** The emission of one of {@code count} particles that each have an emitter of their own. */
    public static List<EmissionFit> ofSingle(EmitterAnalysis analysis, int count, int index, boolean loops) {
        int first = 0;
        for (BurstList.Burst burst : analysis.emission().bursts()) {
            first += burst.count();
            if (index < first) {
                int delay = stepsIn(burst.time());
                return List.of(
                        loops
                                ? new EmissionFit(
                                        new PeriodicBurst(1, (float)
                                                analysis.source().timing().cycleLength()),
                                        delay,
                                        FOREVER)
                                : burst(1, delay));
            }
        }
        return of(analysis, Collections.nCopies(count, 1.0 / count), index, loops);
    }

    /** The number of whole steps in some seconds. */
    public static int stepsIn(double seconds) {
        return (int) Math.clamp(seconds / AuthoredEmitter.STEP + 1e-3, 0, FOREVER);
    }

    /**
     * One cohort's part of an emission.
     *
     * @param fractions the fractions of all the cohorts, which add up to at most 1
     * @param loops whether the emission repeats for ever
     */
    public static List<EmissionFit> of(EmitterAnalysis analysis, List<Double> fractions, int index, boolean loops) {
        EmissionRecording emission = analysis.emission();
        double cycle = analysis.source().timing().cycleLength();
        long steps = loops ? FOREVER : Math.max(Math.round(cycle / AuthoredEmitter.STEP), 1);
        Slice slice = new Slice(fractions, index);
        return switch (analysis.source().pattern()) {
            case PeriodicBurst(int count, float interval)
            when emission.isStream() && interval >= AuthoredEmitter.STEP ->
                slice.repeated(count, interval, 0, steps, 0);
            case CountedBursts(int count, int bursts, float interval)
            when emission.isStream() && interval >= AuthoredEmitter.STEP && !loops ->
                slice.repeated(count, interval, 0, Math.min(steps, stepsIn((bursts - 0.5) * interval)), 0);
            default ->
                emission.isStream()
                        ? List.of(slice.stream(emission.total() / cycle, loops ? 0.5 : emission.centre(), steps))
                        : IntStream.range(0, emission.bursts().size())
                                .boxed()
                                .flatMap(i -> {
                                    BurstList.Burst burst = emission.bursts().get(i);
                                    int count = slice.of(burst.count(), i);
                                    return loops
                                            ? slice
                                                    .repeated(burst.count(), cycle, stepsIn(burst.time()), steps, i)
                                                    .stream()
                                            : Stream.of(burst(count, stepsIn(burst.time())))
                                                    .filter(_ -> count > 0);
                                })
                                .toList();
        };
    }

    public boolean isBurst() {
        return pattern instanceof CountedBursts;
    }

    private record Slice(List<Double> fractions, int index) {
        /** This cohort's count in a burst. Remainders go to different cohorts in each burst. */
        int of(int count, int burst) {
            double before = fractions.stream()
                    .limit(index)
                    .mapToDouble(fraction -> fraction)
                    .sum();
            double offset = (0.5 + burst * GOLDEN_RATIO) % 1;
            return (int) ((before + fractions.get(index)) * count + offset) - (int) (before * count + offset);
        }

        /**
         * Cohorts take turns at a burst that is too small to divide. Each burst of a cycle starts with another cohort,
         * or they would all fly one path.
         */
        List<EmissionFit> repeated(int count, double interval, int delay, long steps, int burst) {
            boolean takesTurns = count < fractions.size();
            int slot = (index + (int) (burst * GOLDEN_RATIO % 1 * fractions.size())) % fractions.size();
            int wait = takesTurns ? stepsIn(slot * interval) : 0;
            PeriodicBurst pattern = takesTurns
                    ? new PeriodicBurst(count, (float) (interval * fractions.size()))
                    : new PeriodicBurst(of(count, 0), (float) interval);
            return pattern.count() > 0 && wait < steps
                    ? List.of(new EmissionFit(pattern, delay + wait, steps - wait))
                    : List.of();
        }

        /** {@code centre} is the mean spawn time, as a fraction of the run. */
        EmissionFit stream(double wholeRate, double centre, long steps) {
            double rate = wholeRate * fractions.get(index);
            double seconds = (double) steps * AuthoredEmitter.STEP;
            if (Math.abs(centre - 0.5) > 0.02) {
                // A rate keeps back its last fraction of a particle, which is half of one on average.
                double mean = rate + 0.5 / seconds;
                double tilt = Math.clamp(6 * (centre - 0.5), -1, 1);
                return new EmissionFit(
                        new RampedRate(
                                JomlConversions.rounded(mean * (1 - tilt)),
                                JomlConversions.rounded(mean * (1 + tilt)),
                                JomlConversions.rounded(seconds)),
                        0,
                        steps);
            }
            int wait = stepsIn((index + 0.5) / wholeRate);
            return fractions.size() == 1 || rate >= MIN_CONSTANT_RATE || wait >= steps
                    ? new EmissionFit(new ConstantRate(JomlConversions.rounded(rate)), 0, steps)
                    : new EmissionFit(new PeriodicBurst(1, JomlConversions.rounded(1 / rate)), wait, steps - wait);
        }
    }
}
