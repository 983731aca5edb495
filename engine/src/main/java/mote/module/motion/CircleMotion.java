package mote.module.motion;

import mote.base.math.Basis;
import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(name = "Circle", help = "Goes round in a circle.", formula = "`polar(axis, age·speed, radius, 0)`.")
public record CircleMotion(
        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "The circle's radius.", unit = "m", initial = "1")
        float radius,

        @Property(help = "How fast it goes round.", unit = "rad/s", initial = "3")
        float speed)
        implements MotionBehavior, SelfValidating, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        Basis basis = Basis.forMotion(axis.unit());
        return (bodies, offset) -> {
            float radius = liveRadius.get(bodies);
            float speed = liveSpeed.get(bodies);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float angle = bodies.age()[i] * speed;
                basis.setPoint(FloatMath.cos(angle) * radius, FloatMath.sin(angle) * radius, 0, offset, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("basis", Basis.forMotion(axis.unit()))
                .let("radius", radius)
                .let("speed", speed)
                .code("shift += polar(basis, p.age * speed, radius, 0.0);");
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }
}
