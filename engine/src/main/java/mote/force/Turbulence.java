package mote.force;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Columns;
import mote.spi.Dice;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "A kick in a new random direction every step. Neighbours do not move together.")
public record Turbulence(
        @Property(help = "How hard each kick is.", unit = "m/s²", initial = "10")
        float strength,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements ForceField, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        int stream = setup.randomStream(seed);
        return (bodies, acceleration) -> {
            for (int i = bodies.start(); i < bodies.end(); i++) {
                Dice dice = bodies.dice(stream, i);
                float z = dice.between(-1, 1);
                float y = dice.between(-1, 1);
                float x = dice.between(-1, 1);
                Columns.setDirection(acceleration, i, x, y, z, strength);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        glsl.stepDice(seed)
                .let("strength", strength)
                .code("push = normalize(between(dice, vec3(-1.0), vec3(1.0))) * strength;");
    }
}
