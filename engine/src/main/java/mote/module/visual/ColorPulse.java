package mote.module.visual;

import mote.base.math.AttributeTypes;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(
        name = "Pulse",
        help = "Swings between two colours.",
        formula = "RGBA times the two colours, mixed by `(sin(age·speed + phase) + 1)/2`.")
public record ColorPulse(
        @Property(label = "First colour", help = "One end of the swing.", initial = "[1, 0.2, 0.05, 1]")
        Rgba colorA,

        @Property(label = "Second colour", help = "The other end.", initial = "[1, 1, 1, 1]")
        Rgba colorB,

        @Property(help = "One full turn is there and back.", unit = "rad/s", initial = "6")
        float speed)
        implements VisualBehavior, ColorReplacingBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveColorA = LiveVector.of(setup, this, "colorA", colorA, AttributeTypes.COLOR);
        LiveVector liveColorB = LiveVector.of(setup, this, "colorB", colorB, AttributeTypes.COLOR);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        return particles -> {
            float[] first = liveColorA.get(particles);
            float[] second = liveColorB.get(particles);
            float speed = liveSpeed.get(particles);
            for (int i = particles.start(); i < particles.end(); i++) {
                AttributeTypes.COLOR.mix(first, second, Oscillator.level(particles, i, speed), particles.color(), i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        Oscillator.write(glsl, speed)
                .let("first", AttributeTypes.COLOR.pack(colorA))
                .let("second", AttributeTypes.COLOR.pack(colorB))
                .code("p.color *= mix(first, second, level);");
    }
}
