package mote.visual;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(help = "Darkens to black before death.")
public record DimOut(@Property(help = "How long it takes.") Span duration) implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        int work = setup.scratch();
        return particles ->
                duration.rampOut(particles, particles.scratch(work), particles.initialColor(), particles.color(), 0, 3);
    }

    @Override
    public void write(Snippet glsl) {
        duration.writeRampOut(glsl, "p.color.rgb");
    }
}
