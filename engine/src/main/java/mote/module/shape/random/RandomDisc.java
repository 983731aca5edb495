package mote.module.shape.random;

import mote.base.math.DirectionMath;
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
        help = "Anywhere on a horizontal disc, or on its rim, facing up.",
        formula = "Position `around(θ, radius·[√r], 0)`, normal up.")
public record RandomDisc(
        @Property(help = "The disc's radius.", unit = "m", min = 0, initial = "1")
        float radius,

        @Property(help = FillMode.HELP) FillMode fill,

        @Property(help = FillMode.ARC_HELP, unit = "°", min = 0, max = 360, initial = "360")
        float arc,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SpawnShape, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveArc = LiveNumber.of(setup, this, "arc", arc);
        int stream = setup.randomStream(seed);
        return (births, position, normal) -> {
            float radius = liveRadius.get(births);
            float arc = liveArc.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                DirectionMath.around(
                        RoundShapeMath.azimuth(arc, random), radius * fill.sampleDisc(random), 0, position, i);
                normal.set(i, 0, 1, 0);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        RoundShapeMath.write(glsl, seed, fill, arc).let("radius", radius).code("""
            float bearing = nextFloat(random) * arc;
            p.position = around(bearing, radius * (onSurface ? 1.0 : sqrt(nextFloat(random))), 0.0);
            spawnInfo.normal = UP;
            """);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.disc(outline, "radius", radius, arc);
        outline.arcHandle("arc", radius);
    }
}
