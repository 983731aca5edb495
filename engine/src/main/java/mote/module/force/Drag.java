package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.ClosedFormForce;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        help = "Slows things in proportion to their speed. It may be as strong as you like, and never overshoots.",
        formula = "`(wind − v)(1 − e^(−strength·dt))/dt`.")
public record Drag(
        @Property(help = "Speed falls to 37% in 1 / this many seconds.", unit = "1/s", min = 0, initial = "1")
        float strength,

        @Property(
                help = "The air's own velocity, which things settle to. Bind it to a parameter for a wind that the"
                        + " game sets.",
                unit = "m/s")
        Vec3 wind)
        implements StableForce, GpuModule, ClosedFormForce {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        LiveVector liveWind = LiveVector.of(setup, this, "wind", wind);
        return (bodies, acceleration) -> {
            float strength = liveStrength.get(bodies);
            float[] wind = liveWind.get(bodies);
            float factor = (FloatMath.exp(-strength * bodies.step()) - 1) / bodies.step();
            ColumnMath.setScaled(acceleration, bodies.velocity(), factor, bodies.start(), bodies.end());
            if (FloatMath.length(wind[0], wind[1], wind[2]) > 0) {
                ColumnMath.addToAll(acceleration, wind, -factor, bodies.start(), bodies.end());
            }
            StableForce.limit(bodies, -factor, acceleration);
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("strength", strength).let("wind", wind).code("""
                    float rate = strength * decayed(strength, dt) / dt;
                    push = (wind - p.velocity) * rate / max(rate * exposure, 1.0);
                    """);
    }

    @Override
    public Vec3 constantAcceleration() {
        return wind.times(strength);
    }

    @Override
    public float drag() {
        return strength;
    }
}
