package mote.module.shape.layout;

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
@ModuleType(help = "Over the wall of a cone whose tip is at the emitter.")
public record Cone(
        @Property(help = "From the tip to the rim.", unit = "m", initial = "2")
        float height,

        @Property(help = "The rim's radius.", unit = "m", min = 0.0001, initial = "1")
        float radius,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis)
        implements SpawnShape, SelfValidating, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveHeight = LiveNumber.of(setup, this, "height", height);
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        return LayoutMath.cone(liveHeight, liveRadius, axis, false);
    }

    @Override
    public void write(GlslSnippet glsl) {
        LayoutMath.writeCone(glsl, height, radius, axis, false);
    }

    @Override
    public void check(ProblemReporter reporter) {
        LayoutMath.checkCone(height, axis, reporter);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.cone(outline.along(axis), radius, height);
    }
}
