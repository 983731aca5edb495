package mote.module.emission;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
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
        BurstTimer timer = BurstTimer.create(setup, interval);
        return emission -> timer.repeat(emission, interval, count);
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
