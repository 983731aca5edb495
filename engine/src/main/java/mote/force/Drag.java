package mote.force;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.glsl.SteadyForce;
import mote.math.Attributes;
import mote.math.Columns;
import mote.math.Floats;
import mote.schema.MoteOnly;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(help = "Slows things in proportion to their speed. It may be as strong as you like, and never overshoots.")
public record Drag(
        @Property(help = "Speed falls to 37% in 1 / this many seconds.", unit = "1/s", min = 0, initial = "1")
        float strength,

        @Property(
                help = "The air's own velocity, which things settle to. Bind it to a parameter for a wind that the"
                        + " game sets.",
                unit = "m/s")
        Vec3 wind)
        implements ForceField, GpuModule, SteadyForce {
    @Override
    public Kernel compile(Setup setup) {
        float[] air = Attributes.VECTOR.pack(wind);
        return (bodies, acceleration) -> {
            float factor = (Floats.exp(-strength * bodies.step()) - 1) / bodies.step();
            Columns.setScaled(acceleration, bodies.velocity(), factor, bodies.start(), bodies.end());
            if (wind.length() > 0) {
                Columns.addToAll(acceleration, air, -factor, bodies.start(), bodies.end());
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("strength", strength)
                .let("wind", wind)
                .code("push = (wind - p.velocity) * strength * decayed(strength, dt) / dt;");
    }

    @Override
    public Vec3 pull() {
        return wind.times(strength);
    }

    @Override
    public float drag() {
        return strength;
    }
}
