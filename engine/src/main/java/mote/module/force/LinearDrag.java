package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.ClosedFormForce;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(
        help = "Slows things in proportion to their speed. It is capped at 1; list it again for more.",
        formula = "`−sat(strength)·v`.")
public record LinearDrag(
        @Property(help = "The fraction of speed lost in a second.", unit = "1/s", min = 0, max = 1, initial = "0.5")
        float strength)
        implements StableForce, GpuModule, ClosedFormForce {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        return (bodies, acceleration) -> {
            float strength = liveStrength.get(bodies);
            float factor = -FloatMath.saturate(strength);
            ColumnMath.setScaled(acceleration, bodies.velocity(), factor, bodies.start(), bodies.end());
            StableForce.limit(bodies, -factor, acceleration);
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("drag", drag()).code("push = -drag * p.velocity / max(drag * exposure, 1.0);");
    }

    @Override
    public Vec3 constantAcceleration() {
        return Vec3.ZERO;
    }

    @Override
    public float drag() {
        return FloatMath.saturate(strength);
    }
}
