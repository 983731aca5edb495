package mote.module.visual;

import mote.kernel.curve.Curve;
import mote.kernel.curve.CurveMultiplier;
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
        help = "Multiplies size by a curve, from slow to fast.",
        formula = "Size times `curve((‖v‖ − slow)/(fast − slow))`.")
public record SizeBySpeed(
        @Property(help = "Slow is on the left.", initial = "{keys: [{time: 0, value: 0.3}, {time: 1, value: 1}]}")
        Curve curve,

        @Property(help = "The speed at the left end.", unit = "m/s", min = 0)
        float slow,

        @Property(help = "The speed at the right end.", unit = "m/s", min = 0, initial = "10")
        float fast)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveSlow = LiveNumber.of(setup, this, "slow", slow);
        LiveNumber liveFast = LiveNumber.of(setup, this, "fast", fast);
        CurveMultiplier multiplier = CurveMultiplier.of(curve, setup);
        int scratch = setup.scratch();
        return particles -> CurveInputs.resize(
                particles,
                multiplier,
                CurveInputs.bySpeed(
                        particles,
                        liveSlow.get(particles),
                        liveFast.get(particles),
                        particles.scratch(scratch).x()));
    }

    @Override
    public void write(GlslSnippet glsl) {
        CurveInputs.writeBySpeed(glsl, slow, fast).let("curve", curve).code("p.scale *= factorAt(curve, pace);");
    }
}
