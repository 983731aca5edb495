package mote.module.emission;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.live.LiveCount;
import mote.kernel.live.LiveNumber;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "A burst at the start, and another at every interval.")
public record PeriodicBurst(
        @Property(help = "Particles in each burst.", initial = "20")
        int count,

        @Property(help = "The time between bursts.", unit = "s", initial = "0.5")
        float interval)
        implements EmissionPattern, ConfettiMemoryReservation, SelfValidating {
    @Override
    public Kernel compile(Setup setup) {
        LiveCount liveCount = LiveCount.of(setup, this, "count", count);
        LiveNumber liveInterval = LiveNumber.of(setup, this, "interval", interval);
        BurstTimer timer = BurstTimer.create(setup, liveInterval);
        return emission -> timer.repeat(emission, liveInterval.get(emission), liveCount.get(emission));
    }

    @Override
    public double reservation(float maximumLifetime) {
        return Math.ceil(maximumLifetime / interval) * (double) Integer.toUnsignedLong(count);
    }

    @Override
    public void check(ProblemReporter reporter) {
        BurstTimer.check("interval", interval, reporter);
    }
}
