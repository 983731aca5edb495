package mote.module.generator;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.HasTypicalValue;
import mote.kernel.schema.MoteOnly;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(help = "A random size that keeps its proportions.", formula = "`proportions·r(minimum, maximum)`.")
public record RandomSize(
        @Property(help = "The smallest.", initial = "0.1") float minimum,
        @Property(help = "The largest.", initial = "0.3") float maximum,

        @Property(help = "Width, height and depth at size 1.", initial = "[1, 1, 1]")
        Vec3 proportions,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<Vec3>, HasTypicalValue<Vec3> {
    @Override
    public Kernel compile(Setup setup, Attribute<Vec3> attribute) {
        LiveNumber liveMinimum = LiveNumber.of(setup, this, "minimum", minimum);
        LiveNumber liveMaximum = LiveNumber.of(setup, this, "maximum", maximum);
        LiveVector liveProportions = LiveVector.of(setup, this, "proportions", proportions);
        int stream = setup.randomStream(seed);
        return (births, values) -> {
            float minimum = liveMinimum.get(births);
            float maximum = liveMaximum.get(births);
            float[] proportions = liveProportions.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                float size = births.dice(stream, i).between(minimum, maximum);
                values.set(i, proportions[0] * size, proportions[1] * size, proportions[2] * size);
            }
        };
    }

    @Override
    public Vec3 typicalValue() {
        return proportions.times((minimum + maximum) / 2);
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<Vec3> attribute) {
        glsl.spawnRandom(seed)
                .let("least", minimum)
                .let("most", maximum)
                .let("proportions", proportions)
                .code("value.xyz = proportions * between(random, least, most);");
    }
}
