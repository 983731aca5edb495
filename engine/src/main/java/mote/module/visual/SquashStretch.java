package mote.module.visual;

import mote.base.math.FloatMath;
import mote.base.math.Vec2;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.live.PropertyClaims;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;

@ModuleType(
        help = "Wobbles between tall and thin, and short and wide.",
        formula = "Size times `e^(sin(age·speed + phase)·(−strength.x, strength.y, −strength.x))`.")
public record SquashStretch(
        @Property(
                help = "How much width (X) and height (Y) change; 0.7 doubles and halves them.",
                initial = "[0.3, 0.3]")
        Vec2 strength,

        @Property(help = "One full turn is one wobble.", unit = "rad/s", initial = "8")
        float speed)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        LiveVector liveStrength = LiveVector.of(PropertyClaims.of(setup), this, "strength", strength.x(), strength.y());
        return particles -> {
            float speed = liveSpeed.get(particles);
            float[] strength = liveStrength.get(particles);
            Column initial = particles.initialScale();
            for (int i = particles.start(); i < particles.end(); i++) {
                float swing = Oscillator.wave(particles, i, speed);
                float width = FloatMath.exp(-swing * strength[0]);
                float height = FloatMath.exp(swing * strength[1]);
                particles.scale().set(i, initial.x()[i] * width, initial.y()[i] * height, initial.z()[i] * width);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        Oscillator.write(glsl, speed)
                .let("strength", new Vec3(-strength.x(), strength.y(), -strength.x()))
                .code("p.scale *= exp(swing * strength);");
    }
}
