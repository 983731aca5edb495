package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.ClosedFormForce;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(
        name = "Directional",
        help = "The same push everywhere, such as gravity.",
        formula = "`unit(direction)·strength`.")
public record DirectionalForce(
        @Property(help = "The direction of the push; its length does not matter.", initial = "[0, -1, 0]")
        Vec3 direction,

        @Property(help = "How hard. Earth's gravity is 9.81.", unit = "m/s²", initial = "9.81")
        float strength)
        implements ForceField, SelfValidating, GpuModule, ClosedFormForce {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveDirection = LiveVector.direction(setup, this, "direction", direction);
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        return (bodies, acceleration) -> {
            float[] direction = liveDirection.get(bodies);
            float strength = liveStrength.get(bodies);
            ColumnMath.fill(
                    acceleration,
                    bodies.start(),
                    bodies.end(),
                    direction[0] * strength,
                    direction[1] * strength,
                    direction[2] * strength);
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("pull", constantAcceleration()).code("push = pull;");
    }

    @Override
    public Vec3 constantAcceleration() {
        return direction.unit().times(strength);
    }

    @Override
    public float drag() {
        return 0;
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("direction", direction);
    }
}
