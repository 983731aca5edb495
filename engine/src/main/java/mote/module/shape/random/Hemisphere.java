package mote.module.shape.random;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;

@MoteOnly
@ModuleType(
        help = "Anywhere in or on a dome, facing outward.",
        formula = "Position `n·radius·[∛r₃]`, normal `n = around(θ₂, √(1 − y²), y)`, `y = r₁(1, 0)`.")
public record Hemisphere(
        @Property(help = "The dome's radius.", unit = "m", min = 0, initial = "1")
        float radius,

        @Property(help = FillMode.HELP) FillMode fill,

        @Property(help = FillMode.ARC_HELP, unit = "°", min = 0, max = 360, initial = "360")
        float arc,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SolidShape, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveArc = LiveNumber.of(setup, this, "arc", arc);
        return RoundShapeMath.sphere(setup.randomStream(seed), liveRadius, 0, fill, liveArc);
    }

    @Override
    public SpawnShape flattened() {
        return FlatSector.ofSphere(radius, true, arc, fill, seed);
    }

    @Override
    public void write(GlslSnippet glsl) {
        RoundShapeMath.writeSphere(glsl, seed, radius, 0, fill, arc);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.sphereSection(outline, "radius", radius, 90, arc);
        outline.arcHandle("arc", radius);
    }
}
