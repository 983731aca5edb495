package mote.module.force;

import mote.base.math.ColumnMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help = "Keeps speed within a range. List it after the forces that it should restrain.",
        formula = "`v(clamp(‖v‖, minimum, maximum)/‖v‖ − 1)/dt`.")
public record SpeedLimit(
        @Property(help = "Anything slower, but moving, is sped up to this.", unit = "m/s", min = 0)
        float minimum,

        @Property(help = "Anything faster is slowed to this.", unit = "m/s", min = 0, initial = "5")
        float maximum)
        implements StableForce, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveMinimum = LiveNumber.of(setup, this, "minimum", minimum);
        LiveNumber liveMaximum = LiveNumber.of(setup, this, "maximum", maximum);
        return (bodies, acceleration) -> {
            float minimum = liveMinimum.get(bodies);
            float maximum = liveMaximum.get(bodies);
            Column velocity = bodies.velocity();
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float speed = ColumnMath.length(velocity, i);
                float change = speed > 0
                        ? (Math.min(Math.max(speed, minimum), Math.max(maximum, 0)) / speed - 1) / bodies.step()
                        : 0;
                acceleration.set(i, velocity.x()[i] * change, velocity.y()[i] * change, velocity.z()[i] * change);
            }
            StableForce.limit(bodies, 1 / bodies.step(), acceleration);
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("minimum", minimum).let("maximum", Math.max(maximum, 0)).code("""
            float speed = length(p.velocity);
            if (speed > 0.0) {
                push = p.velocity * (min(max(speed, minimum), maximum) / speed - 1.0) / max(dt, exposure);
            }
            """);
    }
}
