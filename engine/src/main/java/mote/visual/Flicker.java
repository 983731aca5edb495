package mote.visual;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Floats;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(help = "Brightens and dims in a wave. Give particles a random phase to put them out of step.")
public record Flicker(
        @Property(help = "The dimmest, as a multiple of the colour.", initial = "0.5")
        float minimumBrightness,

        @Property(help = "The brightest.", initial = "1.5") float maximumBrightness,

        @Property(help = "One full turn is one flicker.", unit = "rad/s", initial = "10")
        float speed)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        return particles -> {
            Column initial = particles.initialColor();
            Column color = particles.color();
            for (int i = particles.start(); i < particles.end(); i++) {
                float level = Waves.level(particles, i, speed);
                for (int lane = 0; lane < 3; lane++) {
                    float own = initial.lane(lane)[i];
                    color.lane(lane)[i] = Floats.mix(own * minimumBrightness, own * maximumBrightness, level);
                }
                color.w()[i] = Floats.mix(initial.w()[i], initial.w()[i], level);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        Waves.write(glsl, speed)
                .let("dimmest", minimumBrightness)
                .let("brightest", maximumBrightness)
                .code("p.color.rgb *= mix(dimmest, brightest, level);");
    }
}
