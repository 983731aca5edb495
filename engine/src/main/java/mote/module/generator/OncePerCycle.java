package mote.module.generator;

import mote.kernel.schema.MoteOnly;
import mote.spi.Attribute;
import mote.spi.Column;
import mote.spi.Generator;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help = "Picks its random numbers once for each run or loop cycle of the emitter, and not for each particle.",
        formula =
                "Every particle's key is `fold(emitter, start of the cycle)`. In a `confetti` emitter it changes nothing.")
public record OncePerCycle(
        @Property(help = "What is picked.", initial = "{type: 'Random', minimum: 1, maximum: 2}")
        Generator<Float> value)
        implements Generator<Float> {
    /** New particles that can take their loop cycle's random numbers for their own. */
    public interface CycleRandom {
        /** Generates values with those. */
        void generateByCycle(Kernel kernel, Column values);
    }

    @Override
    public Kernel compile(Setup setup, Attribute<Float> attribute) {
        Kernel kernel = value.compile(setup, attribute);
        return (births, values) -> {
            if (births instanceof CycleRandom cycle) {
                cycle.generateByCycle(kernel, values);
            } else {
                kernel.generate(births, values);
            }
        };
    }
}
