package mote.module.emission;

import mote.kernel.live.LiveCount;
import mote.kernel.schema.MoteOnly;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help = "Spawns as many as it takes to keep a number of particles alive.",
        formula =
                "At the start of each window it spawns `count` less the emitter instance's live and already scheduled particles. A `confetti` emitter spawns `count` once.")
public record TopUp(
        @Property(help = "The fewest particles that it lets there be.", initial = "20")
        int count) implements EmissionPattern, ConfettiMemoryReservation {
    @Override
    public Kernel compile(Setup setup) {
        LiveCount liveCount = LiveCount.of(setup, this, "count", count);
        int started = setup.memory(0);
        return emission -> {
            long wanted = Integer.toUnsignedLong(liveCount.get(emission));
            if (emission instanceof CycleWindow window) {
                window.burst(wanted - window.liveParticles(), window.from());
            } else if (emission.recall(started) == 0) {
                emission.remember(started, 1);
                emission.bear(wanted, 0, 0);
            }
        };
    }

    @Override
    public double reservation(float maximumLifetime) {
        return (double) Integer.toUnsignedLong(count);
    }
}
