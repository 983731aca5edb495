package mote.module.motion;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.base.random.BatchRandom;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(
        help = "Shakes by a new random amount every step.",
        formula = "`r(−strength, strength)` for z, y, x, sampled in each step.")
public record Jitter(
        @Property(help = "The maximum offset on each axis.", unit = "m", initial = "0.05")
        float strength,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements MotionBehavior, SelfValidating, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        int stream = setup.randomStream(seed);
        return (bodies, offset) -> BatchRandom.within(bodies, stream, liveStrength.get(bodies), offset);
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.stepRandom(seed)
                .let("strength", strength)
                .code("shift += between(random, vec3(-strength), vec3(strength));");
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkSpread("strength", strength);
    }
}
