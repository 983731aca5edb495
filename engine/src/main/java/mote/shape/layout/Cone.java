package mote.shape.layout;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.schema.ConfettiOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(help = "Over the wall of a cone whose tip is at the emitter.")
public record Cone(
        @Property(help = "From the tip to the rim.", unit = "m", initial = "2")
        float height,

        @Property(help = "The rim's radius.", unit = "m", min = 0.0001, initial = "1")
        float radius,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis)
        implements SpawnShape, Checked, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        return Layouts.cone(height, radius, axis, false);
    }

    @Override
    public void write(Snippet glsl) {
        Layouts.writeCone(glsl, height, radius, axis, false);
    }

    @Override
    public void check(Findings findings) {
        Layouts.checkCone(height, axis, findings);
    }
}
