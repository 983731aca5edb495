package mote.module.emission;

import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(name = "FixedBurst", help = "A set number of bursts at an interval.")
public record CountedBursts(
        @Property(help = "Particles in each burst.", initial = "20")
        int count,

        @Property(help = "How many bursts.", initial = "3") int burstCount,

        @Property(help = "The time between bursts.", unit = "s", initial = "0.5")
        float interval)
        implements EmissionPattern, ConfettiMemoryReservation {
    @Override
    public Kernel compile(Setup setup) {
        BurstTimer timer = BurstTimer.create(setup, interval);
        int left = setup.memory((double) Integer.toUnsignedLong(burstCount));
        return emission -> {
            long allowed = (long) emission.recall(left);
            emission.remember(left, (double) (allowed - timer.repeatUpTo(emission, interval, count, allowed)));
        };
    }

    @Override
    public double reservation(float maximumLifetime) {
        double bursts = (double) Integer.toUnsignedLong(burstCount);
        return (interval > 0 ? Math.min(bursts, Math.ceil(maximumLifetime / interval)) : bursts)
                * (double) Integer.toUnsignedLong(count);
    }
}
