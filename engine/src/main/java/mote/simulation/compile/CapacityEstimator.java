package mote.simulation.compile;

import java.util.List;
import mote.base.math.FloatMath;
import mote.model.project.EmitterLaunch;
import mote.model.project.Spawner;
import mote.module.emission.ConfettiMemoryReservation;
import mote.module.generator.Constant;
import mote.module.generator.InterpolatedRandomSet;
import mote.module.generator.OncePerCycle;
import mote.module.generator.OverEmitterLife;
import mote.module.generator.RampOverSystemTime;
import mote.module.generator.RandomRange;
import mote.module.generator.RandomSet;
import mote.module.generator.SpreadOverBatch;
import mote.module.generator.WeightedRandomSet;
import mote.simulation.gpu.LifetimeRange;
import mote.spi.EmissionPattern;
import mote.spi.Generator;

/** Estimates how many live particles one instance of a {@code mote} emitter can have, if its capacity is not set. */
final class CapacityEstimator {
    /** For a pattern whose output cannot be predicted, such as one that follows distance. */
    private static final double UNKNOWN_PARTICLES = 100_000;

    private static final float UNKNOWN_LIFETIME = 60;
    /** Covers the step's rounding and the variance of a random rate. */
    private static final double MARGIN = 1.25;

    private static final int SPARE = 16;

    private CapacityEstimator() {}

    static int of(EmissionPattern pattern, Spawner spawner, EmitterLaunch.TimeRange timing) {
        float lifetime = lifetimes(spawner.lifetimeAttributeGenerator()).longest();
        double particles = UNKNOWN_PARTICLES;
        if (pattern instanceof ConfettiMemoryReservation reserving) {
            double cycleLength = timing.cycleLength();
            // In a loop, the particles of every cycle that overlaps a lifetime can all be alive.
            particles = timing.loop()
                    ? reserving.reservation((float) cycleLength) * (Math.ceil(lifetime / cycleLength) + 1)
                    : reserving.reservation(lifetime);
        }
        return particles >= 0 ? (int) Math.min(particles * MARGIN + SPARE, Integer.MAX_VALUE) : (int) UNKNOWN_PARTICLES;
    }

    static LifetimeRange lifetimes(Generator<Float> lifetime) {
        List<Float> extremes = switch (lifetime) {
            case Constant<Float> constant -> List.of(constant.value());
            case RandomRange<Float> range -> List.of(range.minimum(), range.maximum());
            case RandomSet<Float> set -> set.values();
            case InterpolatedRandomSet<Float> set -> set.values();
            case WeightedRandomSet<Float> set ->
                set.values().stream().map(WeightedRandomSet.Weighted::value).toList();
            case SpreadOverBatch<Float> spread -> List.of(spread.from(), spread.to());
            case RampOverSystemTime<Float> change -> List.of(change.from(), change.to());
            case OverEmitterLife<Float> ramp ->
                List.of(
                        FloatMath.mix(ramp.from(), ramp.to(), ramp.curve().minValue()),
                        FloatMath.mix(ramp.from(), ramp.to(), ramp.curve().maxValue()));
            case OncePerCycle once ->
                List.of(
                        lifetimes(once.value()).shortest(),
                        lifetimes(once.value()).longest());
            default -> List.of(0f, UNKNOWN_LIFETIME);
        };
        return new LifetimeRange(
                extremes.stream().reduce(Math::min).orElse(0f),
                extremes.stream().reduce(Float.MIN_NORMAL, Math::max));
    }
}
