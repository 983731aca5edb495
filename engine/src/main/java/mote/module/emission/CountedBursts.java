package mote.module.emission;

import mote.kernel.live.LiveCount;
import mote.kernel.live.LiveNumber;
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
        implements FiniteEmission, ConfettiMemoryReservation {
    @Override
    public Kernel compile(Setup setup) {
        LiveCount liveCount = LiveCount.of(setup, this, "count", count);
        LiveCount liveBurstCount = LiveCount.of(setup, this, "burstCount", burstCount);
        LiveNumber liveInterval = LiveNumber.of(setup, this, "interval", interval);
        BurstTimer timer = BurstTimer.create(setup, liveInterval);
        int made = setup.memory(0);
        return emission -> {
            int count = liveCount.get(emission);
            int burstCount = liveBurstCount.get(emission);
            float interval = liveInterval.get(emission);
            long before = (long) emission.recall(made);
            long allowed = Math.max(Integer.toUnsignedLong(burstCount) - before, 0);
            emission.remember(made, (double) (before + timer.repeatUpTo(emission, interval, count, allowed)));
        };
    }

    @Override
    public double endTime() {
        return (double) Integer.toUnsignedLong(burstCount) * interval;
    }

    @Override
    public double reservation(float maximumLifetime) {
        double bursts = (double) Integer.toUnsignedLong(burstCount);
        return (interval > 0 ? Math.min(bursts, Math.ceil(maximumLifetime / interval)) : bursts)
                * (double) Integer.toUnsignedLong(count);
    }
}
