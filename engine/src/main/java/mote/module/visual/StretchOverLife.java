package mote.module.visual;

import mote.kernel.curve.Curve;
import mote.kernel.curve.CurveMultiplier;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@MoteOnly
@ModuleType(
        help = "Multiplies width, height and depth each by its own curve, over a particle's lifetime.",
        formula = "Each axis times its `curve(u)`.")
public record StretchOverLife(
        @Property(help = "Along X.") Curve width,
        @Property(help = "Along Y.") Curve height,
        @Property(help = "Along Z, which only meshes have.") Curve depth)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        CurveMultiplier[] multipliers = {
            CurveMultiplier.of(width, setup), CurveMultiplier.of(height, setup), CurveMultiplier.of(depth, setup)
        };
        return particles -> {
            for (int component = 0; component < 3; component++) {
                multipliers[component].multiply(
                        particles,
                        particles.lived(),
                        particles.initialScale().lane(component),
                        particles.scale().lane(component));
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("width", width)
                .let("height", height)
                .let("depth", depth)
                .code(
                        "p.scale *= vec3(factorAt(width, lifeFraction()), factorAt(height, lifeFraction()), factorAt(depth,"
                                + " lifeFraction()));");
    }
}
