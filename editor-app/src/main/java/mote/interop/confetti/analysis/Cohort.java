package mote.interop.confetti.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.spi.Rgba;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * Particles alike enough to be one Confetti emitter, which gives them one palette and one path, and samples each of
 * their attributes independently.
 *
 * @param typical the one nearest their average
 */
public record Cohort(List<ParticleRecording> recordings, ParticleRecording typical) {
    /**
     * Splits the most varied group in two, repeatedly, until none varies by more than 1 in any feature.
     *
     * @param features what should be alike within a cohort, each in units of its tolerance
     */
    public static List<Cohort> divide(
            List<ParticleRecording> recordings, Function<ParticleRecording, double[]> features, int max) {
        List<Group> groups = new ArrayList<>();
        groups.add(Group.of(recordings.stream()
                .map(recording -> new Member(recording, features.apply(recording)))
                .toList()));
        while (groups.size() < max) {
            Group widest = Collections.max(groups, Comparator.comparingDouble(Group::excess));
            if (!(widest.excess() > 0)) {
                break;
            }
            int at = groups.indexOf(widest);
            groups.set(at, widest.half(true));
            groups.add(at + 1, widest.half(false));
        }
        return groups.stream().map(Group::cohort).toList();
    }

    /** Enough particles to average a colour or a size over. */
    private static final int SAMPLE_SIZE = 48;

    /** Returns one cohort of all the particles. */
    public static Cohort of(List<ParticleRecording> recordings) {
        return new Cohort(recordings, recordings.getFirst());
    }

    /**
     * Returns the cohort adjusted to land together, within a tolerance in metres, if its typical particle lands at all.
     */
    public Cohort withCommonLanding(Vector3fc up, double tolerance) {
        double scatter =
                spread(recording -> up.mul(recording.spawnState().velocity().dot(up), new Vector3f())) * span();
        float own = scatter > tolerance ? (float) (tolerance / scatter) : 1;
        return typical.detour(1).dot(up) > tolerance
                ? new Cohort(
                        recordings.stream()
                                .map(recording -> recording.matchingHeightOf(typical, up, own))
                                .toList(),
                        typical)
                : this;
    }

    /** Its average colour at a fraction of life. */
    public Rgba color(double moment) {
        Vector4f sum = new Vector4f(0);
        sample().map(recording -> recording.color(moment))
                .forEach(color -> sum.add(color.r(), color.g(), color.b(), color.a()));
        sum.div(Math.min(recordings.size(), SAMPLE_SIZE));
        return new Rgba(sum.x, sum.y, sum.z, sum.w);
    }

    /** The average of its widths and heights at a fraction of life. */
    public double size(double moment) {
        return sample().map(recording -> recording.scale(moment))
                .mapToDouble(scale -> (Math.abs(scale.x) + Math.abs(scale.y)) / 2)
                .average()
                .orElseThrow();
    }

    public float span() {
        return (float) mean(recording -> recording.spawnState().span());
    }

    public double mean(ToDoubleFunction<ParticleRecording> number) {
        return recordings.stream().mapToDouble(number).average().orElseThrow();
    }

    public Vector3f centre(Function<ParticleRecording, Vector3fc> vector) {
        Vector3f sum = new Vector3f();
        recordings.forEach(recording -> sum.add(vector.apply(recording)));
        return sum.div(recordings.size());
    }

    /** The root of the mean squared distance from the centre. */
    public double spread(Function<ParticleRecording, Vector3fc> vector) {
        Vector3fc centre = centre(vector);
        return Math.sqrt(mean(recording -> vector.apply(recording).distanceSquared(centre)));
    }

    public float lifetime() {
        return (float) mean(recording -> recording.spawnState().lifetime());
    }

    private Stream<ParticleRecording> sample() {
        int count = Math.min(recordings.size(), SAMPLE_SIZE);
        return IntStream.range(0, count).mapToObj(i -> recordings.get(i * recordings.size() / count));
    }

    private static final class Member {
        final ParticleRecording recording;
        final double[] features;

        Member(ParticleRecording recording, double[] features) {
            this.recording = recording;
            this.features = Arrays.stream(features)
                    .map(feature -> Double.isFinite(feature) ? feature : 0)
                    .toArray();
        }
    }

    /**
     * {@code feature} indexes the feature that varies most, and {@code excess} is how much splitting on it would gain.
     */
    private record Group(List<Member> members, List<Double> means, int feature, double excess) {
        static Group of(List<Member> members) {
            List<Double> means = new ArrayList<>();
            int widest = 0;
            double max = 0;
            for (int feature = 0; feature < members.getFirst().features.length; feature++) {
                int component = feature;
                double[] values = members.stream()
                        .mapToDouble(member -> member.features[component])
                        .toArray();
                double mean = Arrays.stream(values).average().orElseThrow();
                double variance = Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .average()
                        .orElseThrow();
                means.add(mean);
                if (variance > max
                        && Arrays.stream(values).anyMatch(value -> value < mean)
                        && Arrays.stream(values).anyMatch(value -> value >= mean)) {
                    max = variance;
                    widest = feature;
                }
            }
            return new Group(members, means, widest, max > 1 ? max * members.size() : 0);
        }

        Group half(boolean lower) {
            return of(members.stream()
                    .filter(member -> (member.features[feature] < means.get(feature)) == lower)
                    .toList());
        }

        Cohort cohort() {
            return new Cohort(
                    members.stream().map(member -> member.recording).toList(),
                    Collections.min(members, Comparator.comparingDouble(this::distanceFromMean)).recording);
        }

        private double distanceFromMean(Member member) {
            return IntStream.range(0, means.size())
                    .mapToDouble(component -> Math.abs(member.features[component] - means.get(component)))
                    .sum();
        }
    }
}
