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
        implements SpawnShape, SelfValidating, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveHeight = LiveNumber.of(setup, this, "height", height);
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveTurns = LiveNumber.of(setup, this, "turns", turns);
        Basis basis = Basis.forShape(axis);
        return (births, position, normal) -> {
            float height = liveHeight.get(births);
            float radius = liveRadius.get(births);
            float turns = liveTurns.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                float progress = LayoutMath.progress(births, i);
                float angle = progress * turns * FloatMath.TWO_PI;
                basis.polar(
                        angle, (helix ? progress : 1) * LayoutMath.clampRadius(radius), progress * height, position, i);
                LayoutMath.setWallNormal(basis, angle, 1, 0, normal, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        LayoutMath.write(glsl, radius, axis)
                .let("height", height)
                .let("turns", turns)
                .let("helix", helix)
                .code("""
                    float angle = progress * turns * TWO_PI;
                    p.position = polar(basis, angle, (helix ? progress : 1.0) * rim, progress * height);
                    spawnInfo.normal = polar(basis, angle, 1.0, 0.0);
                    """);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }

    @Override
    public void outline(Outline outline) {
        if (helix) {
            OutlineShapes.cone(outline.along(axis), radius, height);
        } else {
            OutlineShapes.cylinder(outline.along(axis), radius, height);
        }
    }
}
