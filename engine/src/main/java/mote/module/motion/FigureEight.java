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

@ModuleType(help = "Traces a figure of eight.", formula = "`radius·sin a·(X + (A×X)·cos a/2)`, `a = age·speed`.")
public record FigureEight(
        @Property(help = "The direction from which it looks like an eight.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "Half its length.", unit = "m", initial = "1")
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
                float along = radius * FloatMath.sin(angle);
                basis.setPoint(along, along * FloatMath.cos(angle) * 0.5f, 0, offset, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("basis", Basis.forMotion(axis.unit()))
                .let("radius", radius)
                .let("speed", speed)
                .code("""
                    float angle = reduced(p.age * speed);
                    shift += basis * vec3(1.0, cos(angle) * 0.5, 0.0) * radius * sin(angle);
                    """);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }
}
