package mote.module.emission;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.live.LiveNumber;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "A steady stream.")
public record ConstantRate(
        @Property(help = "Particles a second.", unit = "1/s", initial = "30")
        float rate) implements EmissionPattern, ConfettiMemoryReservation, SelfValidating {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRate = LiveNumber.of(setup, this, "rate", rate);
        RateAccumulator accumulator = RateAccumulator.create(setup);
        return emission -> accumulator.emitAtRate(emission, liveRate.get(emission));
    }

    @Override
    public double reservation(float maximumLifetime) {
        return Math.ceil(rate * maximumLifetime);
    }

    @Override
    public void check(ProblemReporter reporter) {
        RateAccumulator.check("rate", rate, reporter);
    }
}
