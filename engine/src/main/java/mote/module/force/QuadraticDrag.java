package mote.module.force;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(
        help = "Slows fast things far more than slow ones, as air does. It is capped at 1.",
        formula = "`−sat(strength)·v·‖v‖`.")
public record QuadraticDrag(
        @Property(help = "The deceleration at 1 m/s.", unit = "1/m", min = 0, max = 1, initial = "0.1")
        float strength) implements StableForce, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        float[] noDirection = new float[3];
        return (bodies, acceleration) ->
                Wind.applyDrag(noDirection, 0, FloatMath.saturate(liveStrength.get(bodies)), bodies, acceleration);
    }

    @Override
    public void write(GlslSnippet glsl) {
        Wind.write(glsl, Vec3.ZERO, FloatMath.saturate(strength));
    }
}
