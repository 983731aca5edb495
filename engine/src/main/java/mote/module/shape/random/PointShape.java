package mote.module.shape.random;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;

@MoteOnly
@ModuleType(
        name = "Point",
        help = "All at the emitter, facing in every direction.",
        formula = "As a `RandomSphere` of radius 0.")
public record PointShape(
        @Property(help = "Change it for a different random result.")
        long seed) implements SpawnShape, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        return RoundShapeMath.sphere(
                setup.randomStream(seed), LiveNumber.constant(0), -1, FillMode.SURFACE, LiveNumber.constant(360));
    }

    @Override
    public void write(GlslSnippet glsl) {
        RoundShapeMath.writeSphere(glsl, seed, 0, -1, FillMode.SURFACE, 360);
    }
}
