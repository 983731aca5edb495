package mote.module.visual;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(
        help = "Brightens and dims in a wave. Give particles a random phase to put them out of step.",
        formula = "RGB times the two brightnesses, mixed by `(sin(age·speed + phase) + 1)/2`.")
public record Flicker(
        @Property(help = "The dimmest, as a multiple of the colour.", initial = "0.5")
        float minimumBrightness,

        @Property(help = "The brightest.", initial = "1.5") float maximumBrightness,

        @Property(help = "One full turn is one flicker.", unit = "rad/s", initial = "10")
        float speed)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveMinimumBrightness = LiveNumber.of(setup, this, "minimumBrightness", minimumBrightness);
        LiveNumber liveMaximumBrightness = LiveNumber.of(setup, this, "maximumBrightness", maximumBrightness);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        return particles -> {
            float minimumBrightness = liveMinimumBrightness.get(particles);
            float maximumBrightness = liveMaximumBrightness.get(particles);
            float speed = liveSpeed.get(particles);
            Column initial = particles.initialColor();
            Column color = particles.color();
            for (int i = particles.start(); i < particles.end(); i++) {
                float level = Oscillator.level(particles, i, speed);
                for (int component = 0; component < 3; component++) {
                    float own = initial.lane(component)[i];
                    color.lane(component)[i] = FloatMath.mix(own * minimumBrightness, own * maximumBrightness, level);
                }
                color.w()[i] = FloatMath.mix(initial.w()[i], initial.w()[i], level);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        Oscillator.write(glsl, speed)
                .let("dimmest", minimumBrightness)
                .let("brightest", maximumBrightness)
                .code("p.color.rgb *= mix(dimmest, brightest, level);");
    }
}
