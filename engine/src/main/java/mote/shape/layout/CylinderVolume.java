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
@ModuleType(help = "Scattered through a cylinder.")
public record CylinderVolume(
        @Property(help = "Its length along the axis.", unit = "m", initial = "2")
        float height,

        @Property(help = "Its radius.", unit = "m", min = 0.0001, initial = "1")
        float radius,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis)
        implements SpawnShape, Checked, GpuModule {
    private static final long SCATTER = 2654435761L;

    @Override
    public Kernel compile(Setup setup) {
        Basis basis = Basis.forShape(axis);
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                float angle = Layouts.goldenAngle(births, i);
                float depth = Floats.sqrt((float) ((births.ordinal(i) * SCATTER) & 0xFFFF) / 0xFFFF);
                basis.polar(angle, Layouts.usable(radius) * depth, Layouts.progress(births, i) * height, position, i);
                Layouts.sideways(basis, angle, 1, 0, normal, i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        Layouts.write(glsl, radius, axis)
                .let("height", height)
                .let("scatter", (int) SCATTER)
                .code("""
                    float depth = sqrt(float(uint(birth.ordinal) * uint(scatter) & 0xFFFFu) / 65535.0);
                    p.position = polar(basis, golden, rim * depth, progress * height);
                    birth.normal = polar(basis, golden, 1.0, 0.0);
                    """);
    }

    @Override
    public void check(Findings findings) {
        findings.needDirection("axis", axis);
    }
}
