package mote.visual;

import mote.curve.Gradient;
import mote.curve.Table;
import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@MoteOnly
@ModuleType(help = "Multiplies colour and opacity by a gradient, from birth to death.")
public record ColorOverLife(
        @Property(help = "Birth is on the left.") Gradient gradient) implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Table table = Table.of(gradient, setup);
        return particles -> Drivers.tint(particles, table, particles.lived());
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("gradient", Table.of(gradient, glsl.setup())).code("p.color *= colorAt(gradient, lived());");
    }
}
