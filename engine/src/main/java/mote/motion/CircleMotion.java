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

@ModuleType(name = "Circle", help = "Goes round in a circle.")
public record CircleMotion(
        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "The circle's radius.", unit = "m", initial = "1")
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
                basis.place(Floats.cos(angle) * radius, Floats.sin(angle) * radius, 0, offset, i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("basis", Basis.forMotion(axis.unit()))
                .let("radius", radius)
                .let("speed", speed)
                .code("shift += polar(basis, p.age * speed, radius, 0.0);");
    }

    @Override
    public void check(Findings findings) {
        findings.needDirection("axis", axis);
    }
}
