package mote.module.visual;

import mote.base.math.FloatMath;
import mote.kernel.curve.Curve;
import mote.kernel.curve.CurveMultiplier;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.OwnRandom;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@MoteOnly
@ModuleType(
        help = "Multiplies size by a number that goes from one random value to another, which is picked separately.",
        formula = "Size times `mix(a, b, curve(u))`; `a` and `b` are `own` blends of the start and the end ranges.")
public record RandomSizeOverLife(
        @Property(help = "The least factor where the curve is 0.", initial = "0.5")
        float minimumStart,

        @Property(help = "The greatest factor where the curve is 0.", initial = "1")
        float maximumStart,

        @Property(help = "The least factor where the curve is 1.", initial = "0")
        float minimumEnd,

        @Property(help = "The greatest factor where the curve is 1.", initial = "2")
        float maximumEnd,

        @Property(
                help = "How far it is from the start to the end, over a particle's lifetime.",
                initial = "{keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 1}]}")
        Curve curve,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements VisualBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        CurveMultiplier progress = CurveMultiplier.of(curve, setup);
        OwnRandom start = OwnRandom.of(setup, this, "Start", minimumStart, maximumStart, seed);
        OwnRandom end = OwnRandom.of(setup, this, "End", minimumEnd, maximumEnd, seed);
        return particles -> {
            Column size = particles.initialScale();
            for (int i = particles.start(); i < particles.end(); i++) {
                float factor = FloatMath.mix(
                        start.at(particles, i),
                        end.at(particles, i),
                        progress.at(particles, i, particles.lived()[i]));
                particles.scale().set(i, size.x()[i] * factor, size.y()[i] * factor, size.z()[i] * factor);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("progress", curve)
                .variation("startFactor", minimumStart, maximumStart, seed)
                .variation("endFactor", minimumEnd, maximumEnd, seed)
                .code("p.scale *= mix(startFactor, endFactor, factorAt(progress, lifeFraction()));");
    }
}
