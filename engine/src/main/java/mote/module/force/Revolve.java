package mote.module.force;

import mote.base.cache.InternalSetup;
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
        help = "A true orbit: carries things round an axis at the distance that they have. Motion along the axis is"
                + " left alone.",
        formula = "`(c/step + A(v·A) − v)/dt`, where `c` is the chord that turns `q` by `speed·step` and widens it by"
                + " `outwardSpeed·step`.")
public record Revolve(
        @Property(help = "A point on the axis.", unit = "m") Vec3 origin,

        @Property(help = "The axis of the orbit.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "How fast it goes round.", unit = "rad/s", initial = "2")
        float speed,

        @Property(help = "How fast the orbit widens; below 0 it narrows.", unit = "m/s")
        float outwardSpeed)
        implements StableForce, SelfValidating, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveAxis = LiveVector.direction(setup, this, "axis", axis);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        LiveNumber liveOutwardSpeed = LiveNumber.of(setup, this, "outwardSpeed", outwardSpeed);

        CompiledFalloff unlimitedFalloff = new CompiledFalloff(
                LiveVector.of(setup, this, "origin", origin), LiveNumber.constant(0), FieldFalloff.Falloff.CONSTANT);
        int scratch = setup.scratch();
        return (bodies, acceleration) -> {
            float step = bodies instanceof ForceStep forceStep ? forceStep.fullStep() : bodies.step();
            float[] up = liveAxis.get(bodies);
            float speed = liveSpeed.get(bodies);
            float outwardSpeed = liveOutwardSpeed.get(bodies);
            float cos = FloatMath.cos(speed * step);
            float sin = FloatMath.sin(speed * step);
            Column radial = bodies.scratch(scratch);
            Column velocity = bodies.velocity();
            unlimitedFalloff.computeRadialOffsets(up, bodies, radial, acceleration.x());
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float x = radial.x()[i];
                float y = radial.y()[i];
                float z = radial.z()[i];
                // Aiming along the chord to the next point of the circle, instead of along the tangent, prevents drift.
                float growth =
                        radial.w()[i] == 0 ? 1 : Math.max(1 + outwardSpeed * step / FloatMath.length(x, y, z), 0);
                float outward = (growth * cos - 1) / step;
                float tangential = growth * sin / step;
                float axial = velocity.x()[i] * up[0] + velocity.y()[i] * up[1] + velocity.z()[i] * up[2];
                acceleration.set(
                        i,
                        (x * outward + (up[1] * z - y * up[2]) * tangential + up[0] * axial - velocity.x()[i])
                                / bodies.step(),
                        (y * outward + (up[2] * x - z * up[0]) * tangential + up[1] * axial - velocity.y()[i])
                                / bodies.step(),
                        (z * outward + (up[0] * y - x * up[1]) * tangential + up[2] * axial - velocity.z()[i])
                                / bodies.step());
            }
            StableForce.limit(bodies, 1 / bodies.step(), acceleration);
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        float step = InternalSetup.of(glsl.setup()).fullStep();
        unlimitedFalloff()
                .writeAround(glsl, axis)
                .let("cosine", FloatMath.cos(speed * step))
                .let("sine", FloatMath.sin(speed * step))
                .let("widening", outwardSpeed * step)
                .code("""
                    float growth = weight == 0.0 ? 1.0 : max(1.0 + widening / length(radial), 0.0);
                    vec3 chord = radial * (growth * cosine - 1.0) + cross(up, radial) * growth * sine;
                    push = (chord / wholeStep + up * dot(p.velocity, up) - p.velocity) / max(dt, exposure);
                    """);
    }

    private FieldFalloff unlimitedFalloff() {
        return new FieldFalloff(origin, 0, FieldFalloff.Falloff.CONSTANT);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }
}
