package mote.module.shape.random;

import java.util.List;
import mote.base.math.DirectionMath;
import mote.base.math.DoubleMath;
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
        help = "Anywhere in or on a cone that opens upward, facing along its spread. With no length it is a nozzle.",
        formula = "Position `around(θ₂, ρ·o, h·length)`, `o = [√r₃]`, normal `unit(around(θ₂, o·tan angle, 1))`. `ρ³`"
                + " (on the surface `ρ²`) is mixed by `r₁` from `radius` to `radius + length·tan angle`, and `h` is "
                + "the fraction of that distance, or `r₁` for a cylinder.")
public record RandomCone(
        @Property(help = "The radius of its base, at the emitter.", unit = "m", min = 0, initial = "0.2")
        float radius,

        @Property(help = "How far its wall leans out.", unit = "°", min = 0, max = 89, initial = "20")
        float angle,

        @Property(help = "How far up it goes.", unit = "m", min = 0)
        float length,

        @Property(help = FillMode.HELP) FillMode fill,

        @Property(help = FillMode.ARC_HELP, unit = "°", min = 0, max = 360, initial = "360")
        float arc,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SolidShape, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveLength = LiveNumber.of(setup, this, "length", length);
        LiveNumber liveArc = LiveNumber.of(setup, this, "arc", arc);
        int stream = setup.randomStream(seed);
        LiveNumber liveAngle = LiveNumber.of(setup, this, "angle", angle);

        return (births, position, normal) -> {
            float radius = liveRadius.get(births);
            float length = liveLength.get(births);
            float arc = liveArc.get(births);
            float slope = slope(liveAngle.get(births));
            float base = Math.max(radius, 0);
            float top = base + slope * Math.max(length, 0);
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                float height = height(base, top, random.between(0, 1));
                float azimuth = RoundShapeMath.azimuth(arc, random);
                float outward = fill.sampleDisc(random);
                DirectionMath.around(
                        azimuth, FloatMath.mix(base, top, height) * outward, height * Math.max(length, 0), position, i);
                float slant = 1 / FloatMath.length(slope * outward, 1, 0);
                DirectionMath.around(azimuth, slope * outward * slant, slant, normal, i);
            }
        };
    }

    @Override
    public SpawnShape flattened() {
        float left = arc > 90 ? -FloatMath.cos(FloatMath.radians(Math.min(arc, 180))) : 0;
        return new FlatCone(Math.max(radius, 0), slope(angle), Math.max(length, 0), left, fill, seed);
    }

    @Override
    public void write(GlslSnippet glsl) {
        RoundShapeMath.write(glsl, seed, fill, arc)
                .let("lean", slope(angle))
                .let("base", Math.max(radius, 0))
                .let("rise", Math.max(length, 0))
                .code("""
                    float top = base + lean * rise;
                    float height = nextFloat(random);
                    if (top != base) {
                        float reached = onSurface
                                ? sqrt(mix(base * base, top * top, height))
                                : cubeRoot(mix(base * base * base, top * top * top, height));
                        height = (reached - base) / (top - base);
                    }
                    float bearing = nextFloat(random) * arc;
                    float outward = onSurface ? 1.0 : sqrt(nextFloat(random));
                    p.position = around(bearing, mix(base, top, height) * outward, height * rise);
                    spawnInfo.normal = normalize(around(bearing, lean * outward, 1.0));
                    """);
    }

    @Override
    public void outline(Outline outline) {
        double slope = DoubleMath.tan(Math.toRadians(Math.clamp(angle, 0, 89)));
        // The spread is shown for at least a metre of slant. A metre of height would put a wide cone's rim off screen.
        double height = Math.max(length, 1 / DoubleMath.hypot(1, slope));
        double rim = radius + slope * height;
        OutlineShapes.frustum(outline, radius, radius + slope * length, length, arc);
        outline.guide(OutlineShapes.sample(
                fraction -> OutlineShapes.around(fraction * OutlineShapes.clampArc(arc), rim, height)));
        OutlineShapes.ribs(
                List.of(OutlineShapes.X.times(radius), OutlineShapes.point(rim, height, 0)), arc, outline::guide);
        OutlineShapes.radiusHandles(outline, "radius", radius, 0);
        OutlineShapes.heightHandle(outline, "length", length);
        outline.at(OutlineShapes.point(0, height, 0)).arcHandle("arc", rim);
        double slant = DoubleMath.hypot(height, slope * height);
        for (int side = 0; side < 360; side += 90) {
            outline.sliderHandle(
                    "angle",
                    OutlineShapes.around(side, rim, height),
                    OutlineShapes.around(side, 1, -slope).unit(),
                    meters -> angle + Math.toDegrees(DoubleMath.atan2(meters, slant)));
        }
    }

    private static float slope(float angle) {
        return FloatMath.tan(FloatMath.radians(Math.clamp(angle, 0, 89)));
    }

    /** Returns the fraction of the length below which lies a given fraction of the wall's area, or of the volume. */
    private float height(double base, double top, double fraction) {
        if (top == base) {
            return (float) fraction;
        }
        double reached = fill == FillMode.SURFACE
                ? Math.sqrt(base * base + fraction * (top * top - base * base))
                : DoubleMath.cbrt(base * base * base + fraction * (top * top * top - base * base * base));
        return (float) ((reached - base) / (top - base));
    }
}
