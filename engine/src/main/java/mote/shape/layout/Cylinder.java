package mote.shape.layout;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Basis;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.schema.ConfettiOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(help = "Evenly over the wall of a cylinder.")
public record Cylinder(
        @Property(help = "Its length along the axis.", unit = "m", initial = "2")
        float height,

        @Property(help = "Its radius.", unit = "m", min = 0.0001, initial = "1")
        float radius,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis)
        implements SpawnShape, Checked, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Basis basis = Basis.forShape(axis);
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                float angle = Layouts.goldenAngle(births, i);
                basis.polar(angle, Layouts.usable(radius), Layouts.progress(births, i) * height, position, i);
                Layouts.sideways(basis, angle, 1, 0, normal, i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        Layouts.write(glsl, radius, axis).let("height", height).code("""
            p.position = polar(basis, golden, rim, progress * height);
            birth.normal = polar(basis, golden, 1.0, 0.0);
            """);
    }

    @Override
    public void check(Findings findings) {
        findings.needDirection("axis", axis);
    }
}
