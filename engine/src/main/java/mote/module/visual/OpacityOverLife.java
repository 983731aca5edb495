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
@ModuleType(help = "Multiplies opacity by a curve, over a particle's lifetime.", formula = "Opacity times `curve(u)`.")
public record OpacityOverLife(
        @Property(
                help = "The start of life is on the left.",
                initial = "{keys: [{time: 0, value: 0}, {time: 0.2, value: 1}, {time: 1, value: 0}]}")
        Curve curve)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        CurveMultiplier multiplier = CurveMultiplier.of(curve, setup);
        return particles -> multiplier.multiply(
                particles,
                particles.lived(),
                particles.initialColor().w(),
                particles.color().w());
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("curve", curve).code("p.color.a *= factorAt(curve, lifeFraction());");
    }
}
