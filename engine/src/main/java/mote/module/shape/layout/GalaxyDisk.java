package mote.module.shape.layout;

import mote.base.math.AttributeTypes;
import mote.base.math.Basis;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.ConfettiOnly;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(help = "A disc that is dense in the middle, with smeared spiral arms. Normals point along the axis.")
public record GalaxyDisk(
        @Property(help = "The disc's radius.", unit = "m", min = 0.0001, initial = "5")
        float radius,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "How many arms.", min = 1, initial = "3")
        int arms,

        @Property(help = "The radius of the central bulge.", unit = "m", min = 0, initial = "1")
        float bulgeRadius,

        @Property(help = "Half the disc's depth at its rim.", unit = "m", min = 0, initial = "0.3")
        float thickness,

        @Property(help = "How many times an arm goes round.", min = 0, initial = "1")
        float turns,

        @Property(help = "How loose the arms are.", unit = "rad", min = 0, initial = "0.4")
        float armSpread)
        implements SpawnShape, SelfValidating, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveBulgeRadius = LiveNumber.of(setup, this, "bulgeRadius", bulgeRadius);
        LiveNumber liveThickness = LiveNumber.of(setup, this, "thickness", thickness);
        LiveNumber liveTurns = LiveNumber.of(setup, this, "turns", turns);
        LiveNumber liveArmSpread = LiveNumber.of(setup, this, "armSpread", armSpread);
        Basis basis = Basis.forShape(axis);
        float[] up = AttributeTypes.VECTOR.pack(basis.axis());
        long armCount = Math.max(Integer.toUnsignedLong(arms), 1);
        return (births, position, normal) -> {
            float radius = liveRadius.get(births);
            float bulgeRadius = liveBulgeRadius.get(births);
            float thickness = liveThickness.get(births);
            float turns = liveTurns.get(births);
            float armSpread = liveArmSpread.get(births);
            float rim = LayoutMath.clampRadius(radius);
            for (int i = births.start(); i < births.end(); i++) {
                int star = births.ordinal(i);
                float distance = distance(star, rim, bulgeRadius);
                float radialFraction = distance / rim;
                float spread = FloatMath.max(armSpread, 0) * (0.25f + radialFraction);
                float golden = LayoutMath.goldenAngle(births, i);
                float angle = FloatMath.TWO_PI * ((float) (star % armCount) / (float) armCount)
                        + radialFraction * FloatMath.max(turns, 0) * FloatMath.TWO_PI
                        + golden * 0.08f
                        + (scatter(star, 689287499, 54321) - 0.5f) * spread
                        + FloatMath.sin(golden) * spread * 0.25f;
                float height = (scatter(star, 283923481, 98765) * 2 - 1)
                        * FloatMath.max(thickness, 0)
                        * (0.25f + radialFraction * 0.75f);
                basis.polar(angle, distance, height, position, i);
                ColumnMath.set(normal, i, up);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        LayoutMath.write(glsl, radius, axis)
                .let("arms", arms)
                .let("bulge", FloatMath.max(bulgeRadius, 0))
                .let("thickness", FloatMath.max(thickness, 0))
                .let("turns", FloatMath.max(turns, 0))
                .let("armSpread", FloatMath.max(armSpread, 0))
                .require("""
                    float starScatter(uint stride, uint offset) {
                        return float(mix32(uint(spawnInfo.ordinal) * stride + offset)) / 4294967296.0;
                    }
                    """)
                .code("""
                    float inDisc = min(-log(max(1.0 - starScatter(92837111u, 12345u), 0.0001)) * (rim / 4.0), rim);
                    bool inBulge = starScatter(374761393u, 31u) < max(1.0 - inDisc / rim, 0.0) * 0.35;
                    float outness = (inBulge ? bulge * sqrt(starScatter(668265263u, 71u)) : inDisc) / rim;
                    uint armCount = max(uint(arms), 1u);
                    float angle = TWO_PI * (float(uint(spawnInfo.ordinal) % armCount) / float(armCount) + outness * turns) + golden * 0.08
                            + (starScatter(689287499u, 54321u) - 0.5 + sin(reduced(golden)) * 0.25) * armSpread * (0.25 + outness);
                    float height = (starScatter(283923481u, 98765u) * 2.0 - 1.0) * thickness * (0.25 + outness * 0.75);
                    p.position = polar(basis, angle, outness * rim, height);
                    spawnInfo.normal = basis[2];
                    """);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.disc(outline.along(axis), "radius", radius, 360);
    }

    /** Stars thin out exponentially, and some of the inner ones are moved into the bulge. */
    private static float distance(int star, float rim, float bulgeRadius) {
        float inDisc = FloatMath.min(
                -FloatMath.log(FloatMath.max(1 - scatter(star, 92837111, 12345), 0.0001f)) * (rim / 4), rim);
        boolean inBulge = scatter(star, 374761393, 31) < FloatMath.max(1 - inDisc / rim, 0) * 0.35f;
        return inBulge ? FloatMath.max(bulgeRadius, 0) * FloatMath.sqrt(scatter(star, 668265263, 71)) : inDisc;
    }

    private static float scatter(int star, int stride, int offset) {
        return (float) Integer.toUnsignedLong(Hashes.mix32(star * stride + offset)) / 0x1p32f;
    }
}
