package mote.module.emission;

import mote.base.math.FloatMath;
import mote.kernel.live.LiveCount;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.MoteOnly;
import mote.spi.Dice;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help = "A set number of particles in each cycle, one in each interval, at a random time within it.",
        formula =
                "Particle `n` spawns at `(n + randomness·r)·interval`, with a new `r` from 0 to 1 for each. A `confetti` emitter spawns it with the step that has that time.")
public record UnevenStream(
        @Property(help = "How many particles.", initial = "20")
        int count,

        @Property(help = "The mean time between two.", unit = "s", min = 0, initial = "0.1")
        float interval,

        @Property(help = "How much of its interval a particle may be late by.", min = 0, max = 1, initial = "1")
        float randomness,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements FiniteEmission, ConfettiMemoryReservation {
    /** It bounds a step's work where the interval is tiny. Any more that are due come in the next steps. */
    private static final int MAX_PER_STEP = 10_000;

    @Override
    public Kernel compile(Setup setup) {
        LiveCount liveCount = LiveCount.of(setup, this, "count", count);
        LiveNumber liveInterval = LiveNumber.of(setup, this, "interval", interval);
        LiveNumber liveRandomness = LiveNumber.of(setup, this, "randomness", randomness);
        int stream = setup.randomStream(seed);
        int spawned = setup.memory(0);
        // The next particle's r, or below 0 before the first has been drawn.
        int lateness = setup.memory(-1);
        return emission -> {
            float interval = liveInterval.get(emission);
            float randomness = FloatMath.saturate(liveRandomness.get(emission));
            Dice dice = emission.dice(stream, 0);
            long next = (long) emission.recall(spawned);
            double late = emission.recall(lateness) < 0 ? dice.between(0, 1) : emission.recall(lateness);
            long end = Math.min(Integer.toUnsignedLong(liveCount.get(emission)), next + MAX_PER_STEP);
            while (next < end
                    && BurstList.spawnIfDue(emission, (float) (((double) next + randomness * late) * interval), 1)) {
                next++;
                late = dice.between(0, 1);
            }
            emission.remember(spawned, (double) next);
            emission.remember(lateness, late);
        };
    }

    @Override
    public double endTime() {
        return (double) Integer.toUnsignedLong(count) * interval;
    }

    @Override
    public double reservation(float maximumLifetime) {
        double all = (double) Integer.toUnsignedLong(count);
        return interval > 0 ? Math.min(all, Math.ceil(maximumLifetime / interval) + 1) : all;
    }
}
