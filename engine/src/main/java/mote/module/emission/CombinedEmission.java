package mote.module.emission;

import java.util.List;
import mote.kernel.schema.MoteOnly;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(name = "Combined", help = "Several patterns at once, such as a burst and a stream.")
public record CombinedEmission(
        @Property(
                help = "The patterns, which run in order.",
                initial = "[{type: 'SingleBurst'}, {type: 'ConstantRate'}]")
        List<EmissionPattern> patterns)
        implements EmissionPattern, ConfettiMemoryReservation {
    /** What a pattern of unpredictable output, such as one that follows distance, is taken to need. */
    private static final double UNKNOWN_PARTICLES = 100_000;

    @Override
    public Kernel compile(Setup setup) {
        Kernel[] kernels =
                patterns.stream().map(pattern -> pattern.compile(setup)).toArray(Kernel[]::new);
        return emission -> {
            for (Kernel kernel : kernels) {
                kernel.emit(emission);
            }
        };
    }

    @Override
    public double reservation(float maximumLifetime) {
        double sum = 0;
        for (EmissionPattern pattern : patterns) {
            sum += pattern instanceof ConfettiMemoryReservation known
                    ? known.reservation(maximumLifetime)
                    : UNKNOWN_PARTICLES;
        }
        return sum;
    }
}
