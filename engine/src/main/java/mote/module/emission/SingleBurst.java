package mote.module.emission;

import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "All at once, when the emitter starts.")
public record SingleBurst(
        @Property(help = "How many particles.", initial = "50")
        int count) implements EmissionPattern, ConfettiMemoryReservation {
    @Override
    public Kernel compile(Setup setup) {
        int left = setup.memory((double) Integer.toUnsignedLong(count));
        return emission -> {
            emission.bear((long) emission.recall(left), 0, 0);
            emission.remember(left, 0);
        };
    }

    @Override
    public double reservation(float maximumLifetime) {
        return (double) Integer.toUnsignedLong(count);
    }
}
