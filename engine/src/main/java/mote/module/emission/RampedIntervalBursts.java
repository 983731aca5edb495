package mote.module.emission;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.live.LiveCount;
import mote.kernel.live.LiveNumber;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(
        name = "LinearBurst",
        help = "Bursts whose interval changes linearly, at most one a step.",
        formula = "The interval is read at the window's end, and there is at most one burst a step.")
public record RampedIntervalBursts(
        @Property(help = "Particles in each burst.", initial = "20")
        int count,

        @Property(help = "The time between bursts at the start.", unit = "s", initial = "0.5")
        float initialInterval,

        @Property(help = "The time between bursts after the change.", unit = "s", initial = "0.1")
        float finalInterval,

        @Property(help = "How long the change takes.", unit = "s", min = 0, initial = "2")
        float transitionDuration)
        implements EmissionPattern, ConfettiMemoryReservation, SelfValidating {
    @Override
    public Kernel compile(Setup setup) {
        LiveCount liveCount = LiveCount.of(setup, this, "count", count);
        LiveNumber liveInitialInterval = LiveNumber.of(setup, this, "initialInterval", initialInterval);
        LiveNumber liveFinalInterval = LiveNumber.of(setup, this, "finalInterval", finalInterval);
        LiveNumber liveTransitionDuration = LiveNumber.of(setup, this, "transitionDuration", transitionDuration);
        BurstTimer timer = BurstTimer.create(setup, liveInitialInterval);
        LinearRamp ramp = LinearRamp.create(setup, liveInitialInterval, liveFinalInterval, liveTransitionDuration);
        return emission -> timer.repeatAlong(emission, ramp, liveCount.get(emission));
    }

    @Override
    public double reservation(float maximumLifetime) {
        return Math.ceil(maximumLifetime / Math.min(initialInterval, finalInterval))
                * (double) Integer.toUnsignedLong(count);
    }

    @Override
    public void check(ProblemReporter reporter) {
        BurstTimer.check("initialInterval", initialInterval, reporter);
        BurstTimer.check("finalInterval", finalInterval, reporter);
    }
}
