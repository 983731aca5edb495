package mote.motion;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.random.Rolls;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "Shakes by a new random amount every step.")
public record Jitter(
        @Property(help = "The farthest it strays on each axis.", unit = "m", initial = "0.05")
        float strength,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements MotionBehavior, Checked, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        int stream = setup.randomStream(seed);
        float[] least = {-strength, -strength, -strength};
        float[] most = {strength, strength, strength};
        return (bodies, offset) -> Rolls.between(bodies, stream, least, most, offset);
    }

    @Override
    public void write(Snippet glsl) {
        glsl.stepDice(seed).let("strength", strength).code("shift += between(dice, vec3(-strength), vec3(strength));");
    }

    @Override
    public void check(Findings findings) {
        findings.needSpread("strength", strength);
    }
}
