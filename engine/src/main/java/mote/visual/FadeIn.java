package mote.visual;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(help = "Fades up from transparent at birth.")
public record FadeIn(@Property(help = "How long it takes.") Span duration)
        implements VisualBehavior, Checked, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        int work = setup.scratch();
        return particles ->
                duration.rampIn(particles, particles.scratch(work), particles.initialColor(), particles.color(), 3, 1);
    }

    @Override
    public void write(Snippet glsl) {
        duration.writeRampIn(glsl, "p.color.a");
    }

    @Override
    public void check(Findings findings) {
        duration.checkAsRampIn(findings);
    }
}
