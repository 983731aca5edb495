package mote.force;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.glsl.SteadyForce;
import mote.math.Attributes;
import mote.math.Columns;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(help = "The same push everywhere, such as gravity.")
public record Directional(
        @Property(help = "Which way it pushes; its length does not matter.", initial = "[0, -1, 0]")
        Vec3 direction,

        @Property(help = "How hard. Earth's gravity is 9.81.", unit = "m/s²", initial = "9.81")
        float strength)
        implements ForceField, Checked, GpuModule, SteadyForce {
    @Override
    public Kernel compile(Setup setup) {
        float[] push = Attributes.VECTOR.pack(pull());
        return (bodies, acceleration) -> Columns.fill(acceleration, bodies.start(), bodies.end(), push);
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("pull", pull()).code("push = pull;");
    }

    @Override
    public Vec3 pull() {
        return direction.unit().times(strength);
    }

    @Override
    public float drag() {
        return 0;
    }

    @Override
    public void check(Findings findings) {
        findings.needDirection("direction", direction);
    }
}
