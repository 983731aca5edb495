package mote.module.force;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(help = "Slows fast things far more than slow ones, as air does. It is capped at 1.")
public record QuadraticDrag(
        @Property(help = "The deceleration at 1 m/s.", unit = "1/m", min = 0, max = 1, initial = "0.1")
        float strength) implements StableForce, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        float drag = FloatMath.saturate(strength);
        return (bodies, acceleration) -> Wind.applyDrag(Vec3.ZERO, drag, bodies, acceleration);
    }

    @Override
    public void write(GlslSnippet glsl) {
        Wind.write(glsl, Vec3.ZERO, FloatMath.saturate(strength));
    }
}
