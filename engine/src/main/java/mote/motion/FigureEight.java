package mote.motion;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Basis;
import mote.math.Floats;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(help = "Traces a figure of eight.")
public record FigureEight(
        @Property(help = "The direction from which it looks like an eight.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "Half its length.", unit = "m", initial = "1")
        float radius,

        @Property(help = "How fast it goes round.", unit = "rad/s", initial = "3")
        float speed)
        implements MotionBehavior, Checked, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Basis basis = Basis.forMotion(axis.unit());
        return (bodies, offset) -> {
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float angle = bodies.age()[i] * speed;
                float along = radius * Floats.sin(angle);
                basis.place(along, along * Floats.cos(angle) * 0.5f, 0, offset, i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("basis", Basis.forMotion(axis.unit()))
                .let("radius", radius)
                .let("speed", speed)
                .code("""
                    float angle = reduced(p.age * speed);
                    shift += basis * vec3(1.0, cos(angle) * 0.5, 0.0) * radius * sin(angle);
                    """);
    }

    @Override
    public void check(Findings findings) {
        findings.needDirection("axis", axis);
    }
}
