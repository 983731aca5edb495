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
@ModuleType(help = "Along a coil.")
public record Spiral(
        @Property(help = "Its length along the axis.", unit = "m", initial = "2")
        float height,

        @Property(help = "Its radius.", unit = "m", min = 0.0001, initial = "1")
        float radius,

        @Property(help = "How many times it goes round.", initial = "3")
        float turns,

        @Property(label = "Widen", help = "Start at the axis and widen, instead of keeping one radius.")
        boolean helix,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis)
        implements SpawnShape, Checked, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Basis basis = Basis.forShape(axis);
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                float progress = Layouts.progress(births, i);
                float angle = progress * turns * Floats.TWO_PI;
                basis.polar(angle, (helix ? progress : 1) * Layouts.usable(radius), progress * height, position, i);
                Layouts.sideways(basis, angle, 1, 0, normal, i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        Layouts.write(glsl, radius, axis)
                .let("height", height)
                .let("turns", turns)
                .let("helix", helix)
                .code("""
                    float angle = progress * turns * TWO_PI;
                    p.position = polar(basis, angle, (helix ? progress : 1.0) * rim, progress * height);
                    birth.normal = polar(basis, angle, 1.0, 0.0);
                    """);
    }

    @Override
    public void check(Findings findings) {
        findings.needDirection("axis", axis);
    }
}
