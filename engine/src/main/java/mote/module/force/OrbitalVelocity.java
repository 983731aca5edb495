package mote.module.force;

import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        help = "Applied as a velocity, it carries things round an axis on top of however else they move.",
        formula =
                "`c/(s·step)`, where `c` is the chord that turns `q` by `speed·s·step`, and `s` the strength over life.")
public record OrbitalVelocity(
        @Property(help = "A point on the axis.", unit = "m") Vec3 origin,

        @Property(help = "The axis of the orbit.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "How fast it goes round.", unit = "rad/s", initial = "2")
        float speed)
        implements StableForce, SelfValidating, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveAxis = LiveVector.direction(setup, this, "axis", axis);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        CompiledFalloff unlimited = new CompiledFalloff(
                LiveVector.of(setup, this, "origin", origin), LiveNumber.constant(0), FieldFalloff.Falloff.CONSTANT);
        int scratch = setup.scratch();
        return (bodies, velocity) -> {
            float[] up = liveAxis.get(bodies);
            float speed = liveSpeed.get(bodies);
            Column radial = bodies.scratch(scratch);
            unlimited.computeRadialOffsets(up, bodies, radial, velocity.x());
            for (int i = bodies.start(); i < bodies.end(); i++) {
                // The curve goes into the angle: a chord that was merely scaled would leave the circle.
                float seconds =
                        bodies instanceof ForceStep step ? step.fullStep() * step.strengths()[i] : bodies.step();
                float sine = FloatMath.sin(speed * seconds / 2);
                float chord = seconds == 0 ? 0 : 2 * sine / seconds;
                AroundAxis.set(up, radial, i, -chord * sine, chord * FloatMath.cos(speed * seconds / 2), velocity);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        new FieldFalloff(origin, 0, FieldFalloff.Falloff.CONSTANT)
                .writeAround(glsl, axis)
                .let("speed", speed)
                .code("""
                        float seconds = wholeStep * forceStrength;
                        if (seconds != 0.0) {
                            float halfTurn = reduced(speed * seconds / 2.0);
                            push = (cross(up, radial) * cos(halfTurn) - radial * sin(halfTurn)) * 2.0 * sin(halfTurn) / seconds;
                        }
                        """);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }
}
