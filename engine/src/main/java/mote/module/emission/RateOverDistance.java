package mote.module.emission;

import mote.kernel.live.LiveNumber;
import mote.kernel.schema.MoteOnly;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help = "Spawns particles evenly along the emitter's path, however fast it moves.",
        formula = "It adds `perMetre·distance + perSecond·window` to the accumulator.")
public record RateOverDistance(
        @Property(help = "Particles for each metre moved.", unit = "1/m", min = 0, initial = "10")
        float perMetre,

        @Property(help = "Additional particles a second, whether or not it moves.", unit = "1/s", min = 0)
        float perSecond)
        implements EmissionPattern {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber livePerMetre = LiveNumber.of(setup, this, "perMetre", perMetre);
        LiveNumber livePerSecond = LiveNumber.of(setup, this, "perSecond", perSecond);
        RateAccumulator accumulator = RateAccumulator.create(setup);
        return emission -> accumulator.emit(
                emission, livePerSecond.get(emission), livePerMetre.get(emission) * emission.distance());
    }
}
