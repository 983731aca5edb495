package mote.module.emission;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.live.LiveNumber;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(
        name = "LinearRate",
        help = "A stream whose rate changes linearly, then stays constant.",
        formula = "The rate is read at the window's end.")
public record RampedRate(
        @Property(help = "Particles a second at the start.", unit = "1/s")
        float initialRate,

        @Property(help = "Particles a second after the change.", unit = "1/s", initial = "60")
        float finalRate,

        @Property(help = "How long the change takes.", unit = "s", min = 0, initial = "1")
        float transitionDuration)
        implements EmissionPattern, ConfettiMemoryReservation, SelfValidating {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveInitialRate = LiveNumber.of(setup, this, "initialRate", initialRate);
        LiveNumber liveFinalRate = LiveNumber.of(setup, this, "finalRate", finalRate);
        LiveNumber liveTransitionDuration = LiveNumber.of(setup, this, "transitionDuration", transitionDuration);
        RateAccumulator accumulator = RateAccumulator.create(setup);
        LinearRamp rate = LinearRamp.create(setup, liveInitialRate, liveFinalRate, liveTransitionDuration);
        return emission -> {
            if (emission instanceof CycleWindow window) {
                accumulator.emitExactly(
                        window, rate.integral(window, window.to()) - rate.integral(window, window.from()));
            } else {
                accumulator.emitAtRate(emission, rate.advance(emission));
            }
        };
    }

    @Override
    public double reservation(float maximumLifetime) {
        return Math.ceil(Math.max(initialRate, finalRate) * maximumLifetime);
    }

    @Override
    public void check(ProblemReporter reporter) {
        RateAccumulator.check("initialRate", initialRate, reporter);
        RateAccumulator.check("finalRate", finalRate, reporter);
    }
}
