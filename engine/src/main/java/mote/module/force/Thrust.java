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
        help = "Speeds things up along their way or, below 0, brakes them steadily until they stop.",
        formula = "`unit(v)·max(strength, −‖v‖/dt)`.")
public record Thrust(
        @Property(help = "The speed gained in a second; below 0, the speed lost.", unit = "m/s²", initial = "-1")
        float strength)
        implements StableForce, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        return (bodies, acceleration) -> {
            float strength = liveStrength.get(bodies);
            Column velocity = bodies.velocity();
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float exposure = bodies instanceof ForceStep step ? step.exposures()[i] : bodies.step();
                float speed = ColumnMath.length(velocity, i);
                float gain = speed > 0 ? strength / Math.max(speed, -strength * exposure) : 0;
                acceleration.set(i, velocity.x()[i] * gain, velocity.y()[i] * gain, velocity.z()[i] * gain);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("strength", strength).code("""
                float speed = length(p.velocity);
                if (speed > 0.0) {
                    push = p.velocity * strength / max(speed, -strength * exposure);
                }
                """);
    }
}
