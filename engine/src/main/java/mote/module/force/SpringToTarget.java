package mote.module.force;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(name = "FollowTarget", help = "A spring towards a point that the game supplies.")
public record SpringToTarget(
        @Property(
                label = "Target",
                help = "The name under which the game supplies the point.",
                initial = "'mouseCursor'")
        String targetProvider,

        @Property(help = "Roughly how long it takes to catch up.", unit = "s", min = 0.05, initial = "0.3")
        float responseTime,

        @Property(help = "Below 1 it overshoots; above 1 it approaches slowly.", initial = "1")
        float dampingRatio)
        implements ForceField, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        int target = setup.parameter(targetProvider);
        float frequency = frequency();
        float stiffness = frequency * frequency;
        float damping = 2 * dampingRatio * frequency;
        return (bodies, acceleration) -> {
            for (int component = 0; component < 3; component++) {
                float goal = bodies.parameter(target, component);
                float[] position = bodies.position().lane(component);
                float[] velocity = bodies.velocity().lane(component);
                float[] out = acceleration.lane(component);
                for (int i = bodies.start(); i < bodies.end(); i++) {
                    out[i] = stiffness * (goal - position[i]) - damping * velocity[i];
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.provided("goal", targetProvider)
                .let("frequency", frequency())
                .let("dampingRatio", dampingRatio)
                .code("push = frequency * (frequency * (goal - p.position) - 2.0 * dampingRatio * p.velocity);");
    }

    private float frequency() {
        return 2 / FloatMath.max(responseTime, 0.05f);
    }
}
