package mote.module.motion;

import mote.base.math.AttributeTypes;
import mote.base.math.Basis;
import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.ConfettiOnly;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(name = "Orbit", help = "Goes round an offset centre, in an ellipse unless the axis has length 1.")
public record OrbitMotion(
        @Property(help = "The centre, as an offset.", unit = "m")
        Vec3 origin,

        @Property(help = "The axis of the orbit. Its length stretches the circle.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "The circle's radius.", unit = "m", initial = "1")
        float radius,

        @Property(help = "How fast it goes round.", unit = "rad/s", initial = "3")
        float speed)
        implements MotionBehavior, SelfValidating, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveOrigin = LiveVector.of(setup, this, "origin", origin);
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        Basis basis = Basis.forMotion(axis);
        float[] tangent = AttributeTypes.VECTOR.pack(basis.tangent());
        float[] bitangent = AttributeTypes.VECTOR.pack(basis.bitangent());
        return (bodies, offset) -> {
            float[] center = liveOrigin.get(bodies);
            float radius = liveRadius.get(bodies);
            float speed = liveSpeed.get(bodies);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float angle = bodies.age()[i] * speed;
                float cos = FloatMath.cos(angle);
                float sin = FloatMath.sin(angle);
                for (int component = 0; component < 3; component++) {
                    offset.lane(component)[i] = center[component]
                            + (cos * tangent[component] * radius + sin * bitangent[component] * radius);
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("centre", origin)
                .let("basis", Basis.forMotion(axis))
                .let("radius", radius)
                .let("speed", speed)
                .code("shift += centre + polar(basis, p.age * speed, radius, 0.0);");
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }
}
