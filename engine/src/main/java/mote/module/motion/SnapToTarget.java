package mote.module.motion;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(name = "SnapTarget", help = "Stays on a point that the game supplies.", formula = "`goal − p`.")
public record SnapToTarget(
        @Property(
                label = "Target",
                help = "The name under which the game supplies the point.",
                initial = "'mouseCursor'")
        String targetProvider)
        implements MotionBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        int target = setup.parameter(targetProvider);
        return (bodies, offset) -> {
            for (int component = 0; component < 3; component++) {
                float goal = bodies.parameter(target, component);
                float[] position = bodies.position().lane(component);
                float[] out = offset.lane(component);
                for (int i = bodies.start(); i < bodies.end(); i++) {
                    out[i] = goal - position[i];
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.provided("goal", targetProvider).code("shift += goal - p.position;");
    }
}
