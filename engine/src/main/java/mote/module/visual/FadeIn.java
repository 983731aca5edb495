package mote.module.visual;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(help = "Fades in from transparent at the start of life.", formula = "Opacity times `min(u/s, 1)`.")
public record FadeIn(@Property(help = "How long it takes.") LifetimePortion duration)
        implements VisualBehavior, SelfValidating, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber span = duration.liveValue(setup);
        int work = setup.scratch();
        return particles -> duration.rampIn(
                particles, span, particles.scratch(work), particles.initialColor(), particles.color(), 3, 1);
    }

    @Override
    public void write(GlslSnippet glsl) {
        duration.writeRampIn(glsl, "p.color.a");
    }

    @Override
    public void check(ProblemReporter reporter) {
        duration.checkAsRampIn(reporter);
    }
}
