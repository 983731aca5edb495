package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.random.BatchRandom;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "A push in a new random direction every step. Neighbours do not move together.")
public record Turbulence(
        @Property(help = "How hard each push is.", unit = "m/s²", initial = "10")
        float strength,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements ForceField, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        int stream = setup.randomStream(seed);
        float[] min = {-1, -1, -1};
        float[] max = {1, 1, 1};
        int scratch = setup.scratch();
        return (bodies, acceleration) -> {
            float[] inverse = bodies.scratch(scratch).x();
            BatchRandom.between(bodies, stream, min, max, acceleration);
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
