package mote.module.force;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "Pulls towards a point.", formula = "`−unit(o)·strength·w`.")
public record Attraction(
        @Property(label = "Falloff", help = "Where it acts.")
        FieldFalloff spatialInfluence,

        @Property(help = "How hard it pulls.", unit = "m/s²", initial = "5")
        float strength)
        implements ForceField, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        CompiledFalloff falloff = spatialInfluence.compile(setup);
        int work = setup.scratch();
        return (bodies, acceleration) ->
                falloff.push(bodies, -liveStrength.get(bodies), bodies.scratch(work), acceleration);
    }

    @Override
    public void write(GlslSnippet glsl) {
        spatialInfluence.writePush(glsl, -strength);
    }

    @Override
    public void outline(Outline outline) {
        spatialInfluence.outline(outline);
    }
}
