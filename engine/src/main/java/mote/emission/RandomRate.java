package mote.emission;

import mote.problem.Checked;
import mote.problem.Findings;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "A stream whose rate is drawn anew every step.")
public record RandomRate(
        @Property(help = "The fewest particles a second.", unit = "1/s", initial = "10")
        float minimumRate,

        @Property(help = "The most.", unit = "1/s", initial = "60")
        float maximumRate,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements EmissionPattern, Reserving, Checked {
    @Override
    public Kernel compile(Setup setup) {
        RateMeter meter = RateMeter.in(setup);
        int stream = setup.randomStream(seed);
        return emission -> meter.flow(emission, emission.dice(stream, 0).between(minimumRate, maximumRate));
    }

    @Override
    public double reservation(float maximumLifetime) {
        return Math.ceil(maximumRate * maximumLifetime);
    }

    @Override
    public void check(Findings findings) {
        RateMeter.check("minimumRate", minimumRate, findings);
        RateMeter.check("maximumRate", maximumRate, findings);
        findings.needOrder("minimumRate", minimumRate, "maximumRate", maximumRate);
    }
}
