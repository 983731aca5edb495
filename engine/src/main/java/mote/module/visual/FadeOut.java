package mote.module.visual;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(help = "Fades to transparent before death.", formula = "Opacity times `min((1 − u)/s, 1)`.")
public record FadeOut(@Property(help = "How long it takes.") LifetimePortion duration)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber span = duration.liveValue(setup);
        int work = setup.scratch();
        return particles -> duration.rampOut(
                particles, span, particles.scratch(work), particles.initialColor(), particles.color(), 3, 1);
    }

    @Override
    public void write(GlslSnippet glsl) {
        duration.writeRampOut(glsl, "p.color.a");
    }
}
