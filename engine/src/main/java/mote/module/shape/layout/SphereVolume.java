package mote.module.shape.layout;

import mote.base.math.FloatMath;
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

@ConfettiOnly
@ModuleType(help = "Over a pear-shaped surface inside a sphere. It does not fill the sphere.")
public record SphereVolume(
        @Property(help = "The sphere's radius.", unit = "m", initial = "1")
        float radius) implements SpawnShape, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        return (births, position, normal) -> {
            float radius = liveRadius.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                LayoutMath.onSphere(
                        births, i, radius * FloatMath.pow(LayoutMath.latitude(births, i), 1f / 3), position);
                LayoutMath.onSphere(births, i, 1, normal);
                LayoutMath.setOutwardNormal(normal, normal, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        LayoutMath.write(glsl).let("radius", radius).code("""
            p.position = onSphere * radius * cubeRoot(latitude);
            spawnInfo.normal = onSphere;
            """);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.sphere(outline, "radius", radius);
    }
}
