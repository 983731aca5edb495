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
public record Cohort(List<ParticleRecording> lives, ParticleRecording typical) {
    /**
     * Splits the most varied group in two, repeatedly, until none varies by more than 1 in any feature.
     *
     * @param traits what should be alike within a cohort, each in units of its tolerance
     */
    public static List<Cohort> divide(
            List<ParticleRecording> lives, Function<ParticleRecording, double[]> traits, int most) {
        List<Group> groups = new ArrayList<>();
        groups.add(Group.of(lives.stream()
                .map(recording -> new Member(recording, traits.apply(recording)))
                .toList()));
        while (groups.size() < most) {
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
    private static final int POLL = 48;

    /** Returns one cohort of all the particles. */
    public static Cohort of(List<ParticleRecording> lives) {
        return new Cohort(lives, lives.getFirst());
    }

    /**
     * Returns the cohort adjusted to land together, within a tolerance in metres, if its typical particle lands at all.
     */
    public Cohort levelled(Vector3fc up, double leeway) {
        double scatter = spread(recording -> up.mul(recording.birth().velocity().dot(up), new Vector3f())) * span();
        float own = scatter > leeway ? (float) (leeway / scatter) : 1;
        return typical.detour(1).dot(up) > leeway
                ? new Cohort(
                        lives.stream()
                                .map(particleRecording -> particleRecording.levelWith(typical, up, own))
                                .toList(),
                        typical)
                : this;
    }

    /** Its average colour at a fraction of life. */
    public Rgba color(double moment) {
        Vector4f sum = new Vector4f(0);
        poll().map(recording -> recording.color(moment))
                .forEach(color -> sum.add(color.r(), color.g(), color.b(), color.a()));
        sum.div(Math.min(lives.size(), POLL));
        return new Rgba(sum.x, sum.y, sum.z, sum.w);
    }

    /** The average of its widths and heights at a fraction of life. */
    public double size(double moment) {
        return poll().map(recording -> recording.scale(moment))
                .mapToDouble(scale -> (Math.abs(scale.x) + Math.abs(scale.y)) / 2)
                .average()
                .orElseThrow();
    }

    public float span() {
        return (float) mean(recording -> recording.birth().span());
    }

    public double mean(ToDoubleFunction<ParticleRecording> number) {
        return lives.stream().mapToDouble(number).average().orElseThrow();
    }

    public Vector3f centre(Function<ParticleRecording, Vector3fc> vector) {
        Vector3f sum = new Vector3f();
        lives.forEach(recording -> sum.add(vector.apply(recording)));
        return sum.div(lives.size());
    }

    /** The root of the mean squared distance from the centre. */
    public double spread(Function<ParticleRecording, Vector3fc> vector) {
        Vector3fc centre = centre(vector);
        return Math.sqrt(mean(recording -> vector.apply(recording).distanceSquared(centre)));
    }

    public float lifetime() {
        return (float) mean(recording -> recording.birth().lifetime());
    }

    private Stream<ParticleRecording> poll() {
        int count = Math.min(lives.size(), POLL);
        return IntStream.range(0, count).mapToObj(i -> lives.get(i * lives.size() / count));
    }

    private static final class Member {
        final ParticleRecording recording;
        final double[] traits;

        Member(ParticleRecording recording, double[] traits) {
            this.recording = recording;
            this.traits = Arrays.stream(traits)
                    .map(trait -> Double.isFinite(trait) ? trait : 0)
                    .toArray();
        }
    }

    /**
     * {@code trait} indexes the feature that varies most, and {@code excess} is how much splitting on it would gain.
     */
    private record Group(List<Member> members, List<Double> means, int trait, double excess) {
        static Group of(List<Member> members) {
            List<Double> means = new ArrayList<>();
            int widest = 0;
            double most = 0;
            for (int trait = 0; trait < members.getFirst().traits.length; trait++) {
                int lane = trait;
                double[] values = members.stream()
                        .mapToDouble(member -> member.traits[lane])
                        .toArray();
                double mean = Arrays.stream(values).average().orElseThrow();
                double variance = Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .average()
                        .orElseThrow();
                means.add(mean);
                if (variance > most
                        && Arrays.stream(values).anyMatch(value -> value < mean)
                        && Arrays.stream(values).anyMatch(value -> value >= mean)) {
                    most = variance;
                    widest = trait;
                }
            }
            return new Group(members, means, widest, most > 1 ? most * members.size() : 0);
        }

        Group half(boolean lower) {
            return of(members.stream()
                    .filter(member -> (member.traits[trait] < means.get(trait)) == lower)
                    .toList());
        }

        Cohort cohort() {
            return new Cohort(
                    members.stream().map(member -> member.recording).toList(),
                    Collections.min(members, Comparator.comparingDouble(this::oddness)).recording);
        }

        private double oddness(Member member) {
            return IntStream.range(0, means.size())
                    .mapToDouble(lane -> Math.abs(member.traits[lane] - means.get(lane)))
                    .sum();
        }
    }
}
