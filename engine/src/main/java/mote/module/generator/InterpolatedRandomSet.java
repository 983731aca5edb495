package mote.module.generator;

import java.util.List;
import mote.base.math.AttributeTypes;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveList;
import mote.kernel.live.LiveVector;
import mote.spi.Attribute;
import mote.spi.Dice;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(
        help = "A random point on the blend through a list of values.",
        formula = "`mix(values[i], values[i + 1], r₂)`, `i = pick₁(count − 1)`.")
public record InterpolatedRandomSet<V>(
        @Property(help = "The values to blend through, in order.")
        List<V> values,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<V> {
    @Override
    public Kernel compile(Setup setup, Attribute<V> attribute) {
        int stream = setup.randomStream(seed);
        if (values.size() < 2) {
            return Constant.always(
                    values.isEmpty()
                            ? LiveVector.constant(new float[attribute.lanes()])
                            : LiveVector.of(setup, values, "0", values.getFirst(), attribute));
        }
        LiveList liveStops = LiveList.of(setup, values, attribute);
        return (births, out) -> {
            float[][] stops = liveStops.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                int stop = (int) random.below(stops.length - 1L);
                attribute.mix(stops[stop], stops[stop + 1], random.between(0, 1), out, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<V> attribute) {
        glsl.spawnRandom(seed)
                .list("stops", AttributeTypes.packAll(attribute, values))
                .code("""
                    if (entries(stops) > 0u) {
                        uint last = entries(stops) - 1u;
                        uint stop = below(random, last);
                        value = mix(entryAt(stops, stop), entryAt(stops, min(stop + 1u, last)), nextFloat(random));
                    }
                    """);
    }
}
