package mote.motion;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Attributes;
import mote.math.Basis;
import mote.math.Floats;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.schema.ConfettiOnly;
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

        @Property(help = "The direction it goes round. Its length stretches the circle.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "The circle's radius.", unit = "m", initial = "1")
        float radius,

        @Property(help = "How fast it goes round.", unit = "rad/s", initial = "3")
        float speed)
        implements MotionBehavior, Checked, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Basis basis = Basis.forMotion(axis);
        float[] centre = Attributes.VECTOR.pack(origin);
        float[] across = Attributes.VECTOR.pack(basis.across());
        float[] around = Attributes.VECTOR.pack(basis.around());
        return (bodies, offset) -> {
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float angle = bodies.age()[i] * speed;
                float cos = Floats.cos(angle);
                float sin = Floats.sin(angle);
                for (int lane = 0; lane < 3; lane++) {
                    offset.lane(lane)[i] = centre[lane] + (cos * across[lane] * radius + sin * around[lane] * radius);
                }
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("centre", origin)
                .let("basis", Basis.forMotion(axis))
                .let("radius", radius)
                .let("speed", speed)
                .code("shift += centre + polar(basis, p.age * speed, radius, 0.0);");
    }

    @Override
    public void check(Findings findings) {
        findings.needDirection("axis", axis);
    }
}
