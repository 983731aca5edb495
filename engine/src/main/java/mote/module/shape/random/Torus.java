package mote.module.shape.random;

import java.util.List;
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
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        help = "Anywhere in or on a horizontal torus, facing away from the middle of its tube.",
        formula = "Position `around(θ, radius + d cos φ, d sin φ)`, normal `around(θ, cos φ, sin φ)`. First `φ = "
                + "2πr`, `d = tubeRadius·[√r]`, again up to 24 times while `r·(radius + tubeRadius) > radius + d cos "
                + "φ`.")
public record Torus(
        @Property(help = "From the centre to the middle of the tube.", unit = "m", min = 0, initial = "1")
        float radius,

        @Property(help = "The tube's own radius.", unit = "m", min = 0, initial = "0.2")
        float tubeRadius,

        @Property(help = FillMode.HELP) FillMode fill,

        @Property(help = FillMode.ARC_HELP, unit = "°", min = 0, max = 360, initial = "360")
        float arc,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SolidShape, GpuModule, Outlined {
    /** A try succeeds at least half the time, so giving up after these many is too rare to show. */
    private static final int MAX_TRIES = 24;

    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveTubeRadius = LiveNumber.of(setup, this, "tubeRadius", tubeRadius);
        LiveNumber liveArc = LiveNumber.of(setup, this, "arc", arc);
        int stream = setup.randomStream(seed);
        return (births, position, normal) -> {
            float radius = liveRadius.get(births);
            float tubeRadius = liveTubeRadius.get(births);
            float arc = liveArc.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                float tubeAngle;
                float depth;
                int tries = 0;
                // The far side of the tube is longer than the near side, in proportion to its distance from the centre.
                do {
                    tubeAngle = random.between(0, FloatMath.TWO_PI);
                    depth = tubeRadius * fill.sampleDisc(random);
                } while (random.between(0, radius + tubeRadius) > radius + depth * FloatMath.cos(tubeAngle)
                        && ++tries < MAX_TRIES);
                float azimuth = RoundShapeMath.azimuth(arc, random);
                DirectionMath.around(
                        azimuth,
                        radius + depth * FloatMath.cos(tubeAngle),
                        depth * FloatMath.sin(tubeAngle),
                        position,
                        i);
                DirectionMath.around(azimuth, FloatMath.cos(tubeAngle), FloatMath.sin(tubeAngle), normal, i);
            }
        };
    }

    @Override
    public SpawnShape flattened() {
        float angle = FloatMath.radians(Math.clamp(arc, 0, 360));
        return new FlatSector(Math.max(radius - tubeRadius, 0), radius + tubeRadius, 0, angle, fill, seed);
    }

    @Override
    public void write(GlslSnippet glsl) {
        RoundShapeMath.write(glsl, seed, fill, arc)
                .let("radius", radius)
                .let("tube", tubeRadius)
                .let("tries", MAX_TRIES)
                .code("""
                    float turn;
                    float depth;
                    do {
                        turn = nextFloat(random) * TWO_PI;
                        depth = tube * (onSurface ? 1.0 : sqrt(nextFloat(random)));
                    } while (nextFloat(random) * (radius + tube) > radius + depth * cos(turn) && --tries > 0);
                    float bearing = nextFloat(random) * arc;
                    p.position = around(bearing, radius + depth * cos(turn), depth * sin(turn));
                    spawnInfo.normal = around(bearing, cos(turn), sin(turn));
                    """);
    }

    @Override
    public void outline(Outline outline) {
        outline.circle(radius + tubeRadius, 0, arc);
        outline.circle(radius - tubeRadius, 0, arc);
        List<Vec3> crossSection = OutlineShapes.sample(fraction -> {
            Vec3 point = OutlineShapes.around(360 * fraction, tubeRadius, 0);
            return new Vec3(radius + point.x(), -point.z(), 0);
        });
        OutlineShapes.ribs(crossSection, arc, outline::line);
        OutlineShapes.radiusHandles(outline, "radius", radius, 0);
        outline.lengthHandle(
                "tubeRadius", OutlineShapes.around(45, radius + tubeRadius, 0), OutlineShapes.around(45, 1, 0), 1);
        outline.scalesAlong("tubeRadius", Outline.Axis.Y);
        outline.arcHandle("arc", radius);
    }
}
