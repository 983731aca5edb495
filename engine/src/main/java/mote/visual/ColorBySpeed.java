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
@ModuleType(help = "Multiplies colour and opacity by a gradient, from slow to fast.")
public record ColorBySpeed(
        @Property(
                help = "Slow is on the left.",
                initial = "{colors: [{time: 0, color: [1, 0.1, 0.02]}, {time: 1}], alphas: [{time: 0}]}")
        Gradient gradient,

        @Property(help = "The speed at the left end.", unit = "m/s", min = 0)
        float slow,

        @Property(help = "The speed at the right end.", unit = "m/s", min = 0, initial = "10")
        float fast)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Table table = Table.of(gradient, setup);
        int scratch = setup.scratch();
        return particles -> Drivers.tint(
                particles,
                table,
                Drivers.bySpeed(
                        particles, slow, fast, particles.scratch(scratch).x()));
    }

    @Override
    public void write(Snippet glsl) {
        Drivers.writeBySpeed(glsl, slow, fast)
                .let("gradient", Table.of(gradient, glsl.setup()))
                .code("p.color *= colorAt(gradient, pace);");
    }
}
