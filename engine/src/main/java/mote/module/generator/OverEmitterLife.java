package mote.module.generator;

import mote.kernel.curve.Curve;
import mote.kernel.curve.LookupTable;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.MoteOnly;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help = "Follows a curve from one value to another over the emitter's duration, and again in each loop cycle.",
        formula = "`mix(from, to, curve(progress))`, a pair blended by `r`.")
public record OverEmitterLife<V>(
        @Property(help = "The value where the curve is 0.") V from,
        @Property(help = "The value where the curve is 1.") V to,

        @Property(
                help = "The emitter's start is on the left.",
                initial = "{keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 1}]}")
        Curve curve)
        implements GpuGenerator<V> {
    @Override
    public Kernel compile(Setup setup, Attribute<V> attribute) {
        LiveVector liveFrom = LiveVector.of(setup, this, "from", from, attribute);
        LiveVector liveTo = LiveVector.of(setup, this, "to", to, attribute);
        LookupTable table = LookupTable.of(curve, setup);
        int stream = setup.randomStream(0);
        return (births, values) -> {
            float[] atZero = liveFrom.get(births);
            float[] atOne = liveTo.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                attribute.mix(
                        atZero,
                        atOne,
                        table.between(
                                births.emitterProgress(i),
                                births.dice(stream, i).between(0, 1)),
                        values,
                        i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<V> attribute) {
        glsl.spawnRandom(0)
                .let("curve", LookupTable.of(curve, glsl.setup()))
                .let("atZero", attribute.pack(from))
                .let("atOne", attribute.pack(to))
                .code("value = mix(atZero, atOne, lookUp(curve, spawnInfo.progress, nextFloat(random)));");
    }
}
