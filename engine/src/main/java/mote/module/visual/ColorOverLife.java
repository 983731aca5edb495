package mote.module.visual;

import mote.kernel.curve.Gradient;
import mote.kernel.curve.LookupTable;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@MoteOnly
@ModuleType(
        help = "Multiplies colour and opacity by a gradient, over a particle's lifetime.",
        formula = "RGBA times the gradient at `u`.")
public record ColorOverLife(
        @Property(help = "The start of life is on the left.")
        Gradient gradient) implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LookupTable table = LookupTable.of(gradient, setup);
        return particles -> CurveInputs.tint(particles, table, particles.lived());
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("gradient", LookupTable.of(gradient, glsl.setup()))
                .code("p.color *= colorAt(gradient, lifeFraction());");
    }
}
