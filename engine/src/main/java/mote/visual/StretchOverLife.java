package mote.visual;

import mote.curve.Curve;
import mote.curve.Factor;
import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@MoteOnly
@ModuleType(help = "Multiplies width, height and depth each by a curve of its own, from birth to death.")
public record StretchOverLife(
        @Property(help = "Along X.") Curve width,
        @Property(help = "Along Y.") Curve height,
        @Property(help = "Along Z, which only meshes have.") Curve depth)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        Factor[] factors = {Factor.of(width, setup), Factor.of(height, setup), Factor.of(depth, setup)};
        return particles -> {
            for (int lane = 0; lane < 3; lane++) {
                factors[lane].multiply(
                        particles,
                        particles.lived(),
                        particles.initialScale().lane(lane),
                        particles.scale().lane(lane));
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("width", width)
                .let("height", height)
                .let("depth", depth)
                .code("p.scale *= vec3(factorAt(width, lived()), factorAt(height, lived()), factorAt(depth,"
                        + " lived()));");
    }
}
