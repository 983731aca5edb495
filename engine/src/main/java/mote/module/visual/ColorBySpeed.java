package mote.module.visual;

import mote.kernel.curve.Gradient;
import mote.kernel.curve.LookupTable;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@MoteOnly
@ModuleType(
        help = "Multiplies colour and opacity by a gradient, from slow to fast.",
        formula = "RGBA times the gradient at `(‖v‖ − slow)/(fast − slow)`.")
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
        LiveNumber liveSlow = LiveNumber.of(setup, this, "slow", slow);
        LiveNumber liveFast = LiveNumber.of(setup, this, "fast", fast);
        LookupTable table = LookupTable.of(gradient, setup);
        int scratch = setup.scratch();
        return particles -> CurveInputs.tint(
                particles,
                table,
                CurveInputs.bySpeed(
                        particles,
                        liveSlow.get(particles),
                        liveFast.get(particles),
                        particles.scratch(scratch).x()));
    }

    @Override
    public void write(GlslSnippet glsl) {
        CurveInputs.writeBySpeed(glsl, slow, fast)
                .let("gradient", LookupTable.of(gradient, glsl.setup()))
                .code("p.color *= colorAt(gradient, pace);");
    }
}
