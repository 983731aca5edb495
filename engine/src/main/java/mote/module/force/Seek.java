package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.math.DirectionMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

@MoteOnly
@ModuleType(
        help = "Steers towards a target, as a homing missile does. A particle that arrives dies, and fires its"
                + " arrival trigger.",
        formula = "`(h·s − v)/dt`, where `h` is the heading turned towards the target by at most `turnRate·dt`, and "
                + "`s` the speed brought towards `speed` by at most `acceleration·dt`.")
public record Seek(
        @Property(
                help = "The point to steer towards. Bind it to a parameter to move it.",
                unit = "m",
                initial = "[0, 3, 0]")
        Vec3 target,

        @Property(help = "The speed that it settles at.", unit = "m/s", min = 0, initial = "6")
        float speed,

        @Property(help = "How quickly it gets to that speed.", unit = "m/s²", min = 0, initial = "20")
        float acceleration,

        @Property(
                help = "How fast it can turn. It circles a target that is inside its turning circle.",
                unit = "rad/s",
                min = 0,
                initial = "6")
        float turnRate,

        @Property(
                help = "How near it must come to have arrived; 0 never to arrive.",
                unit = "m",
                min = 0,
                initial = "0.2")
        float arrivalRadius)
        implements ForceField, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        LiveNumber liveAcceleration = LiveNumber.of(setup, this, "acceleration", acceleration);
        LiveNumber liveTurnRate = LiveNumber.of(setup, this, "turnRate", turnRate);
        LiveVector liveTarget = LiveVector.of(setup, this, "target", target);

        return (bodies, out) -> {
            float speed = liveSpeed.get(bodies);
            float acceleration = liveAcceleration.get(bodies);
            float turnRate = liveTurnRate.get(bodies);
            float[] target = liveTarget.get(bodies);
            float maxTurn = Math.clamp(turnRate * bodies.step(), 0, FloatMath.TWO_PI / 2);
            float cos = FloatMath.cos(maxTurn);
            float sin = FloatMath.sin(maxTurn);
            float gain = Math.max(acceleration, 0) * bodies.step();
            Column velocity = bodies.velocity();
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float currentSpeed = ColumnMath.length(velocity, i);
                steer(bodies, i, target, currentSpeed, cos, sin, out);
                float newSpeed = Math.min(Math.max(speed, currentSpeed - gain), currentSpeed + gain);
                for (int component = 0; component < 3; component++) {
                    out.lane(component)[i] =
                            (out.lane(component)[i] * newSpeed - velocity.lane(component)[i]) / bodies.step();
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("target", target)
                .let("speed", speed)
                .let("acceleration", Math.max(acceleration, 0))
                .let("turnRate", turnRate)
                .code("""
                    float widestTurn = clamp(turnRate * dt, 0.0, TWO_PI / 2.0);
                    float pace = length(p.velocity);
                    vec3 heading = target == p.position ? UP : normalize(target - p.position);
                    vec3 now = pace > 0.0 ? p.velocity / pace : heading;
                    if (dot(heading, now) < cos(widestTurn)) {
                        vec3 side = heading - dot(heading, now) * now;
                        heading = length(side) > 1e-4
                                ? now * cos(widestTurn) + normalize(side) * sin(widestTurn)
                                : tipped(now, cos(widestTurn), 0.0);
                    }
                    push = (heading * clamp(speed, pace - acceleration * dt, pace + acceleration * dt) - p.velocity) / dt;
                    """);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.sphere(outline, "arrivalRadius", arrivalRadius);
    }

    /** The sphere in which a particle has arrived. */
    public record Arrival(LiveVector target, LiveNumber radius) {}

    /** Returns null if particles never arrive. */
    public @Nullable Arrival compileArrival(Setup setup) {
        LiveNumber radius = LiveNumber.of(setup, this, "arrivalRadius", arrivalRadius);
        return arrivalRadius > 0 || radius.isBound()
                ? new Arrival(LiveVector.of(setup, this, "target", target), radius)
                : null;
    }

    /**
     * Writes code that kills a particle that has arrived during the step's {@code travel}, at its closest point to the
     * target.
     */
    public void writeArrival(GlslSnippet glsl) {
        glsl.let("target", target).let("radius", arrivalRadius).code("""
            target = moduleSpace.toSimulation * target + moduleSpace.origin;
                radius *= moduleSpace.scale;
                float squared = dot(travel, travel);
            vec3 nearest = p.position - travel * (squared > 0.0 ? saturate(dot(p.position - target, travel) / squared) : 0.0);
            if (radius > 0.0 && distance(nearest, target) <= radius) {
                p.position = nearest;
                p.lifetime = 0.0;
            }
            """);
    }

    /** Writes the new heading: towards the target, but turning by no more than the angle with this cosine and sine. */
    private static void steer(
            Bodies bodies, int i, float[] target, float currentSpeed, float cos, float sin, Column heading) {
        float x = target[0] - bodies.position().x()[i];
        float y = target[1] - bodies.position().y()[i];
        float z = target[2] - bodies.position().z()[i];
        ColumnMath.setDirection(heading, i, x, FloatMath.lengthSquared(x, y, z) > 0 ? y : 1, z, 1);
        float nowX = bodies.velocity().x()[i] / currentSpeed;
        float nowY = bodies.velocity().y()[i] / currentSpeed;
        float nowZ = bodies.velocity().z()[i] / currentSpeed;
        float ahead = heading.x()[i] * nowX + heading.y()[i] * nowY + heading.z()[i] * nowZ;
        if (ahead < cos) {
            float sideX = heading.x()[i] - ahead * nowX;
            float sideY = heading.y()[i] - ahead * nowY;
            float sideZ = heading.z()[i] - ahead * nowZ;
            float side = FloatMath.length(sideX, sideY, sideZ);
            if (side > 1e-4f) {
                heading.set(
                        i,
                        nowX * cos + sideX / side * sin,
                        nowY * cos + sideY / side * sin,
                        nowZ * cos + sideZ / side * sin);
            } else {
                // The target is directly behind, so any side will do.
                heading.set(i, nowX, nowY, nowZ);
                DirectionMath.tilt(heading, i, cos, 0);
            }
        }
    }
}
