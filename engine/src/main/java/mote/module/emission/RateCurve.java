package mote.module.emission;

import mote.kernel.curve.Curve;
import mote.kernel.curve.LookupTable;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.MoteOnly;
import mote.spi.EmissionPattern;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help = "A stream whose rate follows a curve over the emitter's duration, and again in each loop cycle.",
        formula = "Its rate is `rate·max(curve(progress at the window's middle), 0)`.")
public record RateCurve(
        @Property(help = "Particles a second where the curve is 1.", unit = "1/s", min = 0, initial = "60")
        float rate,

        @Property(
                help = "The emitter's start is on the left.",
                initial = "{keys: [{time: 0, value: 1}, {time: 1, value: 0}]}")
        Curve curve)
        implements EmissionPattern, ConfettiMemoryReservation {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRate = LiveNumber.of(setup, this, "rate", rate);
        RateAccumulator accumulator = RateAccumulator.create(setup);
        LookupTable table = LookupTable.of(curve, setup);
        int stream = setup.randomStream(0);
        return emission -> {
            float rate = liveRate.get(emission);
            float midway = (emission.age() + emission.step() / 2) / emission.duration();
            accumulator.emitAtRate(
                    emission,
                    rate
                            * Math.max(
                                    table.between(
                                            midway, emission.dice(stream, 0).between(0, 1)),
                                    0));
        };
    }

    @Override
    public double reservation(float maximumLifetime) {
        return Math.ceil(rate * curve.maxValue() * maximumLifetime);
    }
}
