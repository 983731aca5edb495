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
@ModuleType(help = "Multiplies size by a curve, from birth to death.")
public record SizeOverLife(
        @Property(
                help = "Birth is on the left.",
                initial = "{keys: [{time: 0, value: 1}, {time: 1, value: 0, inSlope: -2}]}")
        Curve curve)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Factor factor = Factor.of(curve, setup);
        return particles -> Drivers.resize(particles, factor, particles.lived());
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("curve", curve).code("p.scale *= factorAt(curve, lived());");
    }
}
