package mote.module.force;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "Pushes away from a point.")
public record Repulsion(
        @Property(label = "Falloff", help = "Where it acts.")
        FieldFalloff spatialInfluence,

        @Property(help = "How hard it pushes.", unit = "m/s²", initial = "5")
        float strength)
        implements ForceField, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        int work = setup.scratch();
        return (bodies, acceleration) -> spatialInfluence.push(bodies, strength, bodies.scratch(work), acceleration);
    }

    @Override
    public void write(GlslSnippet glsl) {
        spatialInfluence.writePush(glsl, strength);
    }

    @Override
    public void outline(Outline outline) {
        spatialInfluence.outline(outline);
    }
}
