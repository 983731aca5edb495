package mote.module.shape.random;

import mote.base.math.DirectionMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.spi.Dice;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;

@MoteOnly
@ModuleType(
        help = "Anywhere on a horizontal band, facing outward. With no width it is a circle.",
        formula = "Position `n·√r₂(inner², radius²)`, `inner = max(radius − width, 0)`, normal `n = around(θ₁, 1, "
                + "0)`.")
public record Ring(
        @Property(help = "The outer radius.", unit = "m", min = 0, initial = "1")
        float radius,

        @Property(help = "The band's width, inward from the radius.", unit = "m", min = 0)
        float width,

        @Property(help = FillMode.ARC_HELP, unit = "°", min = 0, max = 360, initial = "360")
        float arc,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SpawnShape, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveWidth = LiveNumber.of(setup, this, "width", width);
        LiveNumber liveArc = LiveNumber.of(setup, this, "arc", arc);
        int stream = setup.randomStream(seed);
        return (births, position, normal) -> {
            float radius = liveRadius.get(births);
            float width = liveWidth.get(births);
            float arc = liveArc.get(births);
            float inner = Math.max(radius - width, 0);
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                DirectionMath.around(RoundShapeMath.azimuth(arc, random), 1, 0, normal, i);
                float distance = FloatMath.sqrt(random.between(inner * inner, radius * radius));
                position.set(i, normal.x()[i] * distance, 0, normal.z()[i] * distance);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        RoundShapeMath.write(glsl, seed, FillMode.SURFACE, arc)
                .let("outer", radius)
                .let("inner", Math.max(radius - width, 0))
                .code("""
                    spawnInfo.normal = around(nextFloat(random) * arc, 1.0, 0.0);
                    p.position = spawnInfo.normal * sqrt(between(random, inner * inner, outer * outer));
                    """);
    }

    @Override
    public void outline(Outline outline) {
        float innerRadius = Math.max(radius - width, 0);
        OutlineShapes.disc(outline, "radius", radius, arc);
        outline.circle(innerRadius, 0, arc);
        outline.lengthHandle("width", OutlineShapes.around(45, innerRadius, 0), OutlineShapes.around(45, -1, 0), 1);
        outline.scalesAlong("width", Outline.Axis.X, Outline.Axis.Z);
        outline.arcHandle("arc", radius);
    }
}
