package mote.module.emission;

import mote.kernel.live.LiveCount;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "All at once, when the emitter starts.")
public record SingleBurst(
        @Property(help = "How many particles.", initial = "50")
        int count) implements FiniteEmission, ConfettiMemoryReservation {
    @Override
    public Kernel compile(Setup setup) {
        LiveCount liveCount = LiveCount.of(setup, this, "count", count);
        int done = setup.memory(0);
        return emission -> {
            emission.bear(emission.recall(done) == 0 ? Integer.toUnsignedLong(liveCount.get(emission)) : 0, 0, 0);
            emission.remember(done, 1);
        };
    }

    @Override
    public double endTime() {
        return 0;
    }

    @Override
    public double reservation(float maximumLifetime) {
        return (double) Integer.toUnsignedLong(count);
    }
}
