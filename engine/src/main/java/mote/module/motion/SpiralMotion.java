package mote.module.motion;

import mote.base.math.Basis;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(
        name = "Spiral",
        help = "Winds outward and along an axis.",
        formula = "`origin + polar(axis, age·speed, startRadius + growth·age, rise·age·speed)`.")
public record SpiralMotion(
        @Property(help = "The centre, as an offset.", unit = "m")
        Vec3 origin,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "The initial radius.", unit = "m", initial = "0.2")
        float startRadius,

        @Property(help = "How fast the radius grows.", unit = "m/s", initial = "0.5")
        float growth,

        @Property(help = "How fast it goes round.", unit = "rad/s", initial = "4")
        float speed,

        @Property(help = "How far it climbs for each radian that it turns.", unit = "m", initial = "0.1")
        float rise)
        implements MotionBehavior, SelfValidating, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveOrigin = LiveVector.of(setup, this, "origin", origin);
        LiveNumber liveStartRadius = LiveNumber.of(setup, this, "startRadius", startRadius);
        LiveNumber liveGrowth = LiveNumber.of(setup, this, "growth", growth);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        LiveNumber liveRise = LiveNumber.of(setup, this, "rise", rise);
        Basis basis = Basis.forMotion(axis.unit());
        return (bodies, offset) -> {
            float[] origin = liveOrigin.get(bodies);
            float startRadius = liveStartRadius.get(bodies);
            float growth = liveGrowth.get(bodies);
            float speed = liveSpeed.get(bodies);
            float rise = liveRise.get(bodies);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float age = bodies.age()[i];
                float angle = age * speed;
                float radius = startRadius + growth * age;
                basis.setPoint(FloatMath.cos(angle) * radius, FloatMath.sin(angle) * radius, rise * angle, offset, i);
                ColumnMath.add(offset, i, origin[0], origin[1], origin[2]);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("centre", origin)
                .let("basis", Basis.forMotion(axis.unit()))
                .let("startRadius", startRadius)
                .let("growth", growth)
                .let("speed", speed)
                .let("rise", rise)
                .code("shift += centre + polar(basis, p.age * speed, startRadius + growth * p.age, rise * p.age *"
                        + " speed);");
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }
}
