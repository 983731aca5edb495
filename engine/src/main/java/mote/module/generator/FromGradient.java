package mote.module.generator;

import mote.kernel.curve.Gradient;
import mote.kernel.curve.LookupTable;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.schema.MoteOnly;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help = "A colour from a gradient: at random, or following the emitter's life.",
        formula = "The gradient at `r`, or at the emitter's progress.")
public record FromGradient(
        @Property(
                help = "The colours to take from.",
                initial =
                        "{colors: [{time: 0, color: [1, 0.2, 0.05]}, {time: 1, color: [0.1, 0.4, 1]}], alphas: [{time:"
                                + " 0}]}")
        Gradient gradient,

        @Property(label = "Sample", help = "Where in the gradient each particle's colour is.")
        Source pick,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<Rgba> {
    /** What selects the position in the gradient. */
    public enum Source {
        AT_RANDOM,
        OVER_EMITTER_LIFE
    }

    @Override
    public Kernel compile(Setup setup, Attribute<Rgba> attribute) {
        LookupTable table = LookupTable.of(gradient, setup);
        int stream = setup.randomStream(seed);
        return (births, values) -> {
            for (int i = births.start(); i < births.end(); i++) {
                float time =
                        pick == Source.AT_RANDOM ? births.dice(stream, i).between(0, 1) : births.emitterProgress(i);
                for (int component = 0; component < 4; component++) {
                    values.lane(component)[i] = table.at(component, time);
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<Rgba> attribute) {
        glsl.spawnRandom(seed)
                .let("gradient", LookupTable.of(gradient, glsl.setup()))
                .let("atRandom", pick == Source.AT_RANDOM)
                .code("value = colorAt(gradient, atRandom ? nextFloat(random) : spawnInfo.progress);");
    }
}
