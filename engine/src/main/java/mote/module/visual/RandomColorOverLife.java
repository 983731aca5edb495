package mote.module.visual;

import java.util.Arrays;
import mote.base.math.FloatMath;
import mote.kernel.curve.Gradient;
import mote.kernel.curve.LookupTable;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@MoteOnly
@ModuleType(
        help = "Multiplies colour and opacity by each particle's own blend of two gradients, over its lifetime.",
        formula =
                "RGB times `mix(√a, √b, t)²` and opacity times `mix(a, b, t)`, where `a` and `b` are the gradients at `u`. `t` is `own₁`, or `mix(own₁, own₂, u)` with a separate end; each channel has its pair if they are separate.")
public record RandomColorOverLife(
        @Property(help = "One extreme. The start of life is on the left.")
        Gradient gradient,

        @Property(help = "The other extreme.", initial = "{colors: [{time: 0, color: [1, 0.2, 0.05]}]}")
        Gradient otherGradient,

        @Property(help = "Blend red, green, blue and opacity each by its own random amount.")
        boolean separateChannels,

        @Property(help = "Pick another blend for the end of life, and move from the first to that.")
        boolean separateEnd,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements VisualBehavior, GpuModule {
    private static final int CHANNELS = 4;
    private static final int OPACITY = 3;

    @Override
    public Kernel compile(Setup setup) {
        LookupTable one = LookupTable.of(gradient, setup);
        LookupTable other = LookupTable.of(otherGradient, setup);
        int[] streams = new int[2 * CHANNELS];
        Arrays.setAll(streams, unused -> setup.randomStream(seed));
        return particles -> {
            float[] lived = particles.lived();
            for (int channel = 0; channel < CHANNELS; channel++) {
                int startStream = streams[separateChannels ? 2 * channel : 0];
                int endStream = streams[separateChannels ? 2 * channel + 1 : 1];
                float[] initial = particles.initialColor().lane(channel);
                float[] color = particles.color().lane(channel);
                for (int i = particles.start(); i < particles.end(); i++) {
                    float blend = particles.variation(startStream, i);
                    if (separateEnd) {
                        blend = FloatMath.mix(blend, particles.variation(endStream, i), lived[i]);
                    }
                    float a = one.at(channel, lived[i]);
                    float b = other.at(channel, lived[i]);
                    color[i] = initial[i] * (channel == OPACITY ? FloatMath.mix(a, b, blend) : mixLight(a, b, blend));
                }
            }
        };
    }

    /** Square roots are spaced much as the eye sees brightness, so dark blends are as likely as bright ones. */
    private static float mixLight(float a, float b, float blend) {
        float root = FloatMath.mix(FloatMath.sqrt(Math.max(a, 0)), FloatMath.sqrt(Math.max(b, 0)), blend);
        return root * root;
    }

    @Override
    public void write(GlslSnippet glsl) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            glsl.variation("start" + channel, seed).variation("end" + channel, seed);
        }
        glsl.let("one", LookupTable.of(gradient, glsl.setup()))
                .let("other", LookupTable.of(otherGradient, glsl.setup()))
                .let("perChannel", separateChannels)
                .let("drifts", separateEnd)
                .code("""
                        vec4 blend = mix(
                                vec4(start0, start1, start2, start3), vec4(end0, end1, end2, end3), drifts ? lifeFraction() : 0.0);
                        blend = perChannel ? blend : blend.xxxx;
                        vec4 a = colorAt(one, lifeFraction());
                        vec4 b = colorAt(other, lifeFraction());
                        vec3 root = mix(sqrt(max(a.rgb, 0.0)), sqrt(max(b.rgb, 0.0)), blend.rgb);
                        p.color *= vec4(root * root, mix(a.a, b.a, blend.a));
                        """);
    }
}
