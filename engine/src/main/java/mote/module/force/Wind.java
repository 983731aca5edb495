package mote.module.force;

import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(
        help = "Moving air: drags things towards its own velocity.",
        formula = "`drag·d·‖d‖`, `d = unit(direction)·strength − v`.")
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
        LiveVector liveDirection = LiveVector.direction(setup, this, "direction", direction);
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        LiveNumber liveDrag = LiveNumber.of(setup, this, "drag", drag);
        return (bodies, acceleration) -> applyDrag(
                liveDirection.get(bodies), liveStrength.get(bodies), liveDrag.get(bodies), bodies, acceleration);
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

    /** The air moves along a unit direction, at a speed. */
    static void applyDrag(float[] direction, float speed, float drag, Bodies bodies, Column acceleration) {
        float x = direction[0] * speed;
        float y = direction[1] * speed;
        float z = direction[2] * speed;
        if (bodies instanceof ForceStep step) {
            applyExactDrag(x, y, z, drag, step, acceleration);
        } else {
            applyConfettiDrag(x, y, z, drag, bodies, acceleration);
        }
    }

    /** In a time t, quadratic drag takes a speed v through the air to v / (1 + drag·v·t). */
    private static void applyExactDrag(
            float airX, float airY, float airZ, float drag, ForceStep bodies, Column acceleration) {
        Column velocity = bodies.velocity();
        float[] exposures = bodies.exposures();
        for (int i = bodies.start(); i < bodies.end(); i++) {
            float x = airX - velocity.x()[i];
            float y = airY - velocity.y()[i];
            float z = airZ - velocity.z()[i];
            float rate = drag * FloatMath.length(x, y, z);
            float meanRate = rate / (1 + FloatMath.max(rate * exposures[i], 0));
            acceleration.set(i, x * meanRate, y * meanRate, z * meanRate);
        }
    }

    private static void applyConfettiDrag(
            float airX, float airY, float airZ, float drag, Bodies bodies, Column acceleration) {
        Column velocity = bodies.velocity();
        for (int i = bodies.start(); i < bodies.end(); i++) {
            float x = velocity.x()[i] - airX;
            float y = velocity.y()[i] - airY;
            float z = velocity.z()[i] - airZ;
            float speed = FloatMath.length(x, y, z);
            acceleration.set(i, -drag * x * speed, -drag * y * speed, -drag * z * speed);
        }
    }
}
