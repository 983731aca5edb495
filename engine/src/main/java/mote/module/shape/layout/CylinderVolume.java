package mote.module.shape.layout;

import mote.base.math.Basis;
import mote.base.math.FloatMath;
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
@ModuleType(help = "Scattered through a cylinder.")
public record CylinderVolume(
        @Property(help = "Its length along the axis.", unit = "m", initial = "2")
        float height,

        @Property(help = "Its radius.", unit = "m", min = 0.0001, initial = "1")
        float radius,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis)
        implements SpawnShape, SelfValidating, GpuModule, Outlined {
    private static final long SCATTER = 2654435761L;

    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveHeight = LiveNumber.of(setup, this, "height", height);
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        Basis basis = Basis.forShape(axis);
        return (births, position, normal) -> {
            float height = liveHeight.get(births);
            float radius = liveRadius.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                float angle = LayoutMath.goldenAngle(births, i);
                float depth = FloatMath.sqrt((float) ((births.ordinal(i) * SCATTER) & 0xFFFF) / 0xFFFF);
                basis.polar(
                        angle,
                        LayoutMath.clampRadius(radius) * depth,
                        LayoutMath.progress(births, i) * height,
                        position,
                        i);
                LayoutMath.setWallNormal(basis, angle, 1, 0, normal, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        LayoutMath.write(glsl, radius, axis)
                .let("height", height)
                .let("scatter", (int) SCATTER)
                .code("""
                    float depth = sqrt(float(uint(spawnInfo.ordinal) * uint(scatter) & 0xFFFFu) / 65535.0);
                    p.position = polar(basis, golden, rim * depth, progress * height);
                    spawnInfo.normal = polar(basis, golden, 1.0, 0.0);
                    """);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.cylinder(outline.along(axis), radius, height);
    }
}
