package mote.module.emission;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import mote.kernel.live.LiveCount;
import mote.kernel.schema.MoteOnly;
import mote.spi.Emission;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(help = "Bursts at times of your choosing.")
public record BurstList(
        @Property(
                help = "The bursts, in any order. One that is due after the emitter has ended does not happen.",
                initial = "[{time: 0}]")
        List<Burst> bursts)
        implements FiniteEmission, ConfettiMemoryReservation {
    /** A number of particles spawned at one time. */
    public record Burst(
            @Property(help = "The time from the emitter's start.", unit = "s", min = 0)
            float time,

            @Property(help = "How many particles.", initial = "30")
            int count) {}

    @Override
    public Kernel compile(Setup setup) {
        Burst[] sorted =
                bursts.stream().sorted(Comparator.comparingDouble(Burst::time)).toArray(Burst[]::new);
        LiveCount[] counts = Stream.of(sorted)
                .map(burst -> LiveCount.of(setup, burst, "count", burst.count()))
                .toArray(LiveCount[]::new);
        int done = setup.memory(0);
        return emission -> {
            int next = (int) emission.recall(done);
            while (next < sorted.length
                    && spawnIfDue(emission, sorted[next].time(), Integer.toUnsignedLong(counts[next].get(emission)))) {
                next++;
            }
            emission.remember(done, next);
        };
    }

    /** Spawns particles at some seconds from the start of the cycle, if that time has come. Returns whether it has. */
    static boolean spawnIfDue(Emission emission, float time, long count) {
        if (emission instanceof CycleWindow window) {
            if (!window.reaches(time)) {
                return false;
            }
            window.burst(count, time);
        } else if (time <= emission.age() + emission.step()) {
            emission.bear(count, (time - emission.age()) / emission.step(), 0);
        } else {
            return false;
        }
        return true;
    }

    @Override
    public double endTime() {
        return bursts.stream().mapToDouble(Burst::time).max().orElse(0);
    }

    @Override
    public double reservation(float maximumLifetime) {
        return (double) bursts.stream()
                .mapToLong(burst -> Integer.toUnsignedLong(burst.count()))
                .sum();
    }
}
