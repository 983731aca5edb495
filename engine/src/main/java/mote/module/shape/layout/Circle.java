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
@ModuleType(help = "Evenly round a circle. The last particle lands on the first.")
public record Circle(
        @Property(help = "The circle's radius.", unit = "m", min = 0.0001, initial = "1")
        float radius,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis)
        implements SpawnShape, SelfValidating, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        Basis basis = Basis.forShape(axis);
        return (births, position, normal) -> {
            float radius = liveRadius.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                basis.polar(
                        FloatMath.TWO_PI * LayoutMath.progress(births, i),
                        LayoutMath.clampRadius(radius),
                        0,
                        position,
                        i);
                LayoutMath.setOutwardNormal(position, normal, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        LayoutMath.write(glsl, radius, axis).code("""
            spawnInfo.normal = polar(basis, TWO_PI * progress, 1.0, 0.0);
            p.position = spawnInfo.normal * rim;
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
}
