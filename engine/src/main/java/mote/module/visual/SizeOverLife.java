package mote.module.visual;

import mote.kernel.curve.Curve;
import mote.kernel.curve.CurveMultiplier;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@MoteOnly
@ModuleType(help = "Multiplies size by a curve, over a particle's lifetime.", formula = "Size times `curve(u)`.")
public record SizeOverLife(
        @Property(
                help = "The start of life is on the left.",
                initial = "{keys: [{time: 0, value: 1}, {time: 1, value: 0, inSlope: -2}]}")
        Curve curve)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        CurveMultiplier multiplier = CurveMultiplier.of(curve, setup);
        return particles -> CurveInputs.resize(particles, multiplier, particles.lived());
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("curve", curve).code("p.scale *= factorAt(curve, lifeFraction());");
    }
}
