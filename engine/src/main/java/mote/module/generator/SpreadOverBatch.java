package mote.module.generator;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.ConfettiOnly;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ConfettiOnly
@ModuleType(
        name = "Linear",
        help = "Spreads values evenly over the particles spawned in one step. A single particle gets NaN.")
public record SpreadOverBatch<V>(
        @Property(help = "The first particle's value.") V from,
        @Property(help = "The last particle's value.") V to) implements GpuGenerator<V> {
    @Override
    public Kernel compile(Setup setup, Attribute<V> attribute) {
        LiveVector liveFrom = LiveVector.of(setup, this, "from", from, attribute);
        LiveVector liveTo = LiveVector.of(setup, this, "to", to, attribute);
        return (births, values) -> {
            float[] first = liveFrom.get(births);
            float[] last = liveTo.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                attribute.mix(first, last, (float) births.ordinal(i) / (births.total() - 1), values, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<V> attribute) {
        glsl.usesSpawnIndex()
                .let("first", attribute.pack(from))
                .let("last", attribute.pack(to))
                .code("value = mix(first, last, float(spawnInfo.ordinal) / float(spawnInfo.total - 1));");
    }
}
