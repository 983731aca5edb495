package mote.visual;

import mote.curve.Curve;
import mote.curve.Factor;
import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@MoteOnly
@ModuleType(help = "Multiplies opacity by a curve, from birth to death.")
public record OpacityOverLife(
        @Property(
                help = "Birth is on the left.",
                initial = "{keys: [{time: 0, value: 0}, {time: 0.2, value: 1}, {time: 1, value: 0}]}")
        Curve curve)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Factor factor = Factor.of(curve, setup);
        return particles -> factor.multiply(
                particles,
                particles.lived(),
                particles.initialColor().w(),
                particles.color().w());
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("curve", curve).code("p.color.a *= factorAt(curve, lived());");
    }
}
