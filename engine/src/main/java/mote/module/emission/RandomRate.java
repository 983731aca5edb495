package mote.module.emission;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.live.LiveNumber;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(
        help = "A stream with a new random rate in every step.",
        formula = "Its rate is `r(minimumRate, maximumRate)` in each step, keyed by `fold(emitter, salt, earlier "
                + "samples)`.")
public record RandomRate(
        @Property(help = "The fewest particles a second.", unit = "1/s", initial = "10")
        float minimumRate,

        @Property(help = "The most particles a second.", unit = "1/s", initial = "60")
        float maximumRate,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements EmissionPattern, ConfettiMemoryReservation, SelfValidating {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveMinimumRate = LiveNumber.of(setup, this, "minimumRate", minimumRate);
        LiveNumber liveMaximumRate = LiveNumber.of(setup, this, "maximumRate", maximumRate);
        RateAccumulator accumulator = RateAccumulator.create(setup);
        int stream = setup.randomStream(seed);
        return emission -> accumulator.emitAtRate(
                emission,
                emission.dice(stream, 0).between(liveMinimumRate.get(emission), liveMaximumRate.get(emission)));
    }

    @Override
    public double reservation(float maximumLifetime) {
        return Math.ceil(maximumRate * maximumLifetime);
    }

    @Override
    public void check(ProblemReporter reporter) {
        RateAccumulator.check("minimumRate", minimumRate, reporter);
        RateAccumulator.check("maximumRate", maximumRate, reporter);
        reporter.checkOrder("minimumRate", minimumRate, "maximumRate", maximumRate);
    }
}
