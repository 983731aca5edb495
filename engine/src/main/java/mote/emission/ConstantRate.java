package mote.emission;

import mote.problem.Checked;
import mote.problem.Findings;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "A steady stream.")
public record ConstantRate(
        @Property(help = "Particles a second.", unit = "1/s", initial = "30")
        float rate) implements EmissionPattern, Reserving, Checked {
    @Override
    public Kernel compile(Setup setup) {
        RateMeter meter = RateMeter.in(setup);
        return emission -> meter.flow(emission, rate);
    }

    @Override
    public double reservation(float maximumLifetime) {
        return Math.ceil(rate * maximumLifetime);
    }

    @Override
    public void check(Findings findings) {
        RateMeter.check("rate", rate, findings);
    }
}
