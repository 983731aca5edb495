package mote.shape.layout;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Floats;
import mote.schema.ConfettiOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;

@ConfettiOnly
@ModuleType(help = "Over a pear-shaped surface inside a sphere. It does not fill the sphere.")
public record SphereVolume(
        @Property(help = "The sphere's radius.", unit = "m", initial = "1")
        float radius) implements SpawnShape, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                Layouts.onSphere(births, i, radius * Floats.pow(Layouts.latitude(births, i), 1f / 3), position);
                Layouts.onSphere(births, i, 1, normal);
                Layouts.outward(normal, normal, i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        Layouts.write(glsl).let("radius", radius).code("""
            p.position = onSphere * radius * cubeRoot(latitude);
            birth.normal = onSphere;
            """);
    }
}
