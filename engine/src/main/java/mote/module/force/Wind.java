package mote.module.force;

import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(help = "Moving air: drags things towards its own velocity.")
public record Wind(
        @Property(help = "The direction in which it blows.", initial = "[1, 0, 0]")
        Vec3 direction,

        @Property(help = "The air's speed.", unit = "m/s", initial = "2")
        float strength,

        @Property(help = "How strongly the air drags.", unit = "1/m", initial = "0.2")
        float drag)
        implements StableForce, SelfValidating, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Vec3 air = direction.unit().times(strength);
        return (bodies, acceleration) -> applyDrag(air, drag, bodies, acceleration);
    }

    @Override
    public void write(GlslSnippet glsl) {
        write(glsl, direction.unit().times(strength), drag);
    }

    static void write(GlslSnippet glsl, Vec3 air, float drag) {
        glsl.let("air", air).let("drag", drag).code("""
            float rate = drag * distance(air, p.velocity);
            push = (air - p.velocity) * rate / (1.0 + max(rate * exposure, 0.0));
            """);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("direction", direction);
    }

    static void applyDrag(Vec3 air, float drag, Bodies bodies, Column acceleration) {
        if (bodies instanceof ForceStep step) {
            applyExactDrag(air, drag, step, acceleration);
        } else {
            applyConfettiDrag(air, drag, bodies, acceleration);
        }
    }

    /** In a time t, quadratic drag takes a speed v through the air to v / (1 + drag·v·t). */
    private static void applyExactDrag(Vec3 air, float drag, ForceStep bodies, Column acceleration) {
        Column velocity = bodies.velocity();
        float[] exposures = bodies.exposures();
        for (int i = bodies.start(); i < bodies.end(); i++) {
            float x = air.x() - velocity.x()[i];
            float y = air.y() - velocity.y()[i];
            float z = air.z() - velocity.z()[i];
            float rate = drag * FloatMath.length(x, y, z);
            float meanRate = rate / (1 + FloatMath.max(rate * exposures[i], 0));
            acceleration.set(i, x * meanRate, y * meanRate, z * meanRate);
        }
    }

    private static void applyConfettiDrag(Vec3 air, float drag, Bodies bodies, Column acceleration) {
        Column velocity = bodies.velocity();
        for (int i = bodies.start(); i < bodies.end(); i++) {
            float x = velocity.x()[i] - air.x();
            float y = velocity.y()[i] - air.y();
            float z = velocity.z()[i] - air.z();
            float speed = FloatMath.length(x, y, z);
            acceleration.set(i, -drag * x * speed, -drag * y * speed, -drag * z * speed);
        }
    }
}
