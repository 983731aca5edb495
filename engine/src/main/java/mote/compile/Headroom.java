package mote.compile;

import java.util.List;
import mote.emission.Reserving;
import mote.generator.Constant;
import mote.generator.InterpolatedRandomSet;
import mote.generator.Linear;
import mote.generator.OverEmitterLife;
import mote.generator.RandomRange;
import mote.generator.RandomSet;
import mote.generator.Time;
import mote.generator.WeightedRandomSet;
import mote.math.Floats;
import mote.project.Launch;
import mote.project.Spawner;
import mote.spi.EmissionPattern;
import mote.spi.Generator;
import mote.swarm.Lifetimes;

/** How many particles one running copy of a {@code mote} emitter can have alive, when the designer has not said. */
final class Headroom {
    /** For a pattern whose output cannot be told in advance, such as one that follows distance. */
    private static final double UNKNOWN_PARTICLES = 100_000;

    private static final float UNKNOWN_LIFETIME = 60;
    /** Covers the step's rounding and the luck of a random rate. */
    private static final double MARGIN = 1.25;

    private static final int SPARE = 16;

    private Headroom() {}

    static int of(EmissionPattern pattern, Spawner spawner, Launch.TimeRange timing) {
        float lifetime = lifetimes(spawner.lifetimeAttributeGenerator()).longest();
        double particles = UNKNOWN_PARTICLES;
        if (pattern instanceof Reserving reserving) {
            double round = timing.round();
            // In a loop, each round that overlaps a lifetime can have left all of its particles.
            particles = timing.loop()
                    ? reserving.reservation((float) round) * (Math.ceil(lifetime / round) + 1)
                    : reserving.reservation(lifetime);
        }
        return particles >= 0 ? (int) Math.min(particles * MARGIN + SPARE, Integer.MAX_VALUE) : (int) UNKNOWN_PARTICLES;
    }

    static Lifetimes lifetimes(Generator<Float> lifetime) {
        List<Float> extremes = switch (lifetime) {
            case Constant<Float> constant -> List.of(constant.value());
            case RandomRange<Float> range -> List.of(range.minimum(), range.maximum());
            case RandomSet<Float> set -> set.values();
            case InterpolatedRandomSet<Float> set -> set.values();
            case WeightedRandomSet<Float> set ->
                set.values().stream().map(WeightedRandomSet.Weighted::value).toList();
            case Linear<Float> spread -> List.of(spread.from(), spread.to());
            case Time<Float> change -> List.of(change.from(), change.to());
            case OverEmitterLife<Float> ramp ->
                List.of(
                        Floats.mix(ramp.from(), ramp.to(), ramp.curve().trough()),
                        Floats.mix(ramp.from(), ramp.to(), ramp.curve().peak()));
            default -> List.of(0f, UNKNOWN_LIFETIME);
        };
        return new Lifetimes(
                extremes.stream().reduce(Math::min).orElse(0f),
                extremes.stream().reduce(Float.MIN_NORMAL, Math::max));
    }
}
