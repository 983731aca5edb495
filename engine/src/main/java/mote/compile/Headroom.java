package mote.compile;

import java.util.stream.Stream;
import mote.emission.Reserving;
import mote.generator.Constant;
import mote.generator.InterpolatedRandomSet;
import mote.generator.RandomRange;
import mote.generator.RandomSet;
import mote.project.Launch;
import mote.project.Spawner;
import mote.spi.EmissionPattern;
import mote.spi.Generator;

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
        float lifetime = longest(spawner.lifetimeAttributeGenerator());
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

    private static float longest(Generator<Float> lifetime) {
        Stream<Float> extremes = switch (lifetime) {
            case Constant<Float> constant -> Stream.of(constant.value());
            case RandomRange<Float> range -> Stream.of(range.minimum(), range.maximum());
            case RandomSet<Float> set -> set.values().stream();
            case InterpolatedRandomSet<Float> set -> set.values().stream();
            default -> Stream.of(UNKNOWN_LIFETIME);
        };
        return extremes.reduce(Float.MIN_NORMAL, Math::max);
    }
}
