package mote.shape.layout;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Basis;
import mote.math.Floats;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.schema.ConfettiOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(help = "Evenly over a disc. Normals point outward, and the first particle's is NaN.")
public record Disk(
        @Property(help = "The disc's radius.", unit = "m", min = 0.0001, initial = "1")
        float radius,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis)
        implements SpawnShape, Checked, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Basis basis = Basis.forShape(axis);
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                basis.polar(
                        Layouts.goldenAngle(births, i),
                        Layouts.usable(radius) * Floats.sqrt(Layouts.progress(births, i)),
                        0,
                        position,
                        i);
                Layouts.outward(position, normal, i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        Layouts.write(glsl, radius, axis).code("""
            p.position = polar(basis, golden, rim * sqrt(progress), 0.0);
            birth.normal = normalize(p.position);
            """);
    }

    @Override
    public void check(Findings findings) {
        findings.needDirection("axis", axis);
    }
}
