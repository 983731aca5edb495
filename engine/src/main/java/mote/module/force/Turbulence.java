package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.random.BatchRandom;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(
        help = "A push in a new random direction every step. Neighbours do not move together.",
        formula = "`strength·unit(r(−1, 1) for z, y, x)`, sampled in each step.")
public record Turbulence(
        @Property(help = "How hard each push is.", unit = "m/s²", initial = "10")
        float strength,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements ForceField, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        int stream = setup.randomStream(seed);
        int scratch = setup.scratch();
        return (bodies, acceleration) -> {
            float strength = liveStrength.get(bodies);
            float[] inverse = bodies.scratch(scratch).x();
            BatchRandom.within(bodies, stream, 1, acceleration);
            ColumnMath.lengths(acceleration, inverse, bodies.start(), bodies.end());
            ColumnMath.invert(inverse, bodies.start(), bodies.end());
            ColumnMath.scale(acceleration, inverse, bodies.start(), bodies.end());
            ColumnMath.setScaled(acceleration, acceleration, strength, bodies.start(), bodies.end());
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.stepRandom(seed)
                .let("strength", strength)
                .code("push = normalize(between(random, vec3(-1.0), vec3(1.0))) * strength;");
    }
}
