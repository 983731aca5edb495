package mote.interop.confetti.fit;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.module.generator.Constant;
import mote.module.generator.InterpolatedRandomSet;
import mote.module.generator.RandomRange;
import mote.module.generator.RandomSet;
import mote.module.generator.RandomSize;
import mote.module.generator.WeightedRandomSet;
import mote.spi.Generator;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Generators that pick from recorded values. */
final class SampledGenerators {
    /** Enough values for anything but a position or a velocity. */
    static final int FEW = 24;

    private static final long SEED = 1;

    private SampledGenerators() {}

    /** A constant if the values are all equal, and otherwise a random set of an even sample of them. */
    static <V> Generator<V> of(List<V> values, int max) {
        int count = Math.min(values.size(), max);
        return values.stream().allMatch(values.getFirst()::equals)
                ? new Constant<>(values.getFirst())
                : new RandomSet<>(
                        IntStream.range(0, count)
                                .mapToObj(i -> values.get(i * values.size() / count))
                                .toList(),
                        SEED);
    }

    /** Differences that are only rounding count as none. */
    static Generator<Vec3> vectors(Cohort cohort, Function<ParticleRecording, Vector3fc> vector, int max) {
        Vector3fc first = vector.apply(cohort.typical());
        List<Vector3fc> all = cohort.recordings().stream().map(vector).toList();
        return all.stream().allMatch(each -> each.distance(first) <= 1e-5 * (1 + first.length()))
                ? new Constant<>(JomlConversions.rounded(first))
                : of(all.stream().map(JomlConversions::rounded).toList(), max);
    }

    /** A uniform box with the same centre and spread as the values. */
    static Generator<Vec3> box(Cohort cohort, Function<ParticleRecording, Vector3fc> vector) {
        Vector3fc centre = cohort.centre(vector);
        // A uniform distribution is on average half as far from its centre as its ends are.
        Vector3fc halfSize = cohort.centre(recording ->
                        vector.apply(recording).sub(centre, new Vector3f()).absolute())
                .mul(2);
        return new RandomRange<>(
                JomlConversions.rounded(centre.sub(halfSize, new Vector3f())),
                JomlConversions.rounded(centre.add(halfSize, new Vector3f())),
                SEED);
    }

    /** Interpolates between the quartiles, so that there are more values than were recorded. */
    static Generator<Float> numbers(DoubleStream numbers) {
        double[] sorted = numbers.sorted().toArray();
        List<Float> quartiles = IntStream.rangeClosed(0, 4)
                .mapToObj(i -> JomlConversions.rounded(sorted[i * (sorted.length - 1) / 4]))
                .toList();
        return quartiles.getFirst().equals(quartiles.getLast())
                ? new Constant<>(quartiles.getFirst())
                : new InterpolatedRandomSet<>(quartiles, SEED);
    }

    /** The authored generator in Confetti's terms, if it has the same distribution there. */
    static Optional<Generator<Vec3>> asWritten(Generator<Vec3> authored) {
        return Optional.ofNullable(
                switch (authored) {
                    case RandomSize(float min, float max, Vec3 proportions, long seed) ->
                        new InterpolatedRandomSet<>(List.of(proportions.times(min), proportions.times(max)), seed);
                    // A checked build of Confetti aborts on a reversed range.
                    case RandomRange<Vec3>(Vec3 from, Vec3 to, long seed) ->
                        new RandomRange<>(
                                JomlConversions.rounded(JomlConversions.of(from).min(JomlConversions.of(to))),
                                JomlConversions.rounded(JomlConversions.of(from).max(JomlConversions.of(to))),
                                seed);
                    case RandomSet<Vec3> _, InterpolatedRandomSet<Vec3> _, WeightedRandomSet<Vec3> _ -> authored;
                    default -> null;
                });
    }
}
