package mote.module.generator;

import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.math.ColumnMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveList;
import mote.kernel.live.LiveVector;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "One of a list of values, all equally likely.", formula = "`values[pick(count)]`.")
public record RandomSet<V>(
        @Property(help = "The values to pick from. With none, particles get zero.")
        List<V> values,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<V> {
    @Override
    public Kernel compile(Setup setup, Attribute<V> attribute) {
        int stream = setup.randomStream(seed);
        if (values.isEmpty()) {
            return Constant.always(LiveVector.constant(new float[attribute.lanes()]));
        }
        LiveList liveChoices = LiveList.of(setup, values, attribute);
        return (births, out) -> {
            float[][] choices = liveChoices.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                ColumnMath.set(out, i, choices[(int) births.dice(stream, i).below(choices.length)]);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<V> attribute) {
        glsl.spawnRandom(seed)
                .list("choices", AttributeTypes.packAll(attribute, values))
                .code("""
                    if (entries(choices) > 0u) {
                        value = entryAt(choices, below(random, entries(choices)));
                    }
                    """);
    }
}
