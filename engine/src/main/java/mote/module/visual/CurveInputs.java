package mote.module.visual;

import mote.base.math.ColumnMath;
import mote.kernel.curve.CurveMultiplier;
import mote.kernel.curve.LookupTable;
import mote.kernel.curve.TableSampler;
import mote.kernel.glsl.GlslSnippet;
import mote.spi.Appearance;

/** Computes the inputs of the curve-driven behaviours, and applies their results. */
final class CurveInputs {
    private CurveInputs() {}

    /** Fills an array with how far each particle's speed is from {@code slow} to {@code fast}, and returns it. */
    static float[] bySpeed(Appearance particles, float slow, float fast, float[] out) {
        for (int i = particles.start(); i < particles.end(); i++) {
            out[i] = (ColumnMath.length(particles.velocity(), i) - slow) / (fast - slow);
        }
        return out;
    }

    static void tint(Appearance particles, LookupTable gradient, float[] inputs) {
        ColumnMath.copy(particles.initialColor(), particles.color(), particles.start(), particles.end());
        TableSampler.of(particles).multiply(gradient, inputs, particles.color(), particles.start(), particles.end());
    }

    static void resize(Appearance particles, CurveMultiplier multiplier, float[] inputs) {
        ColumnMath.copy(particles.initialScale(), particles.scale(), particles.start(), particles.end());
        ColumnMath.scale(particles.scale(), multiplier.sample(particles, inputs), particles.start(), particles.end());
    }

    /** The shader version of {@link #bySpeed}: declares {@code pace}. */
    static GlslSnippet writeBySpeed(GlslSnippet glsl, float slow, float fast) {
        return glsl.let("slow", slow)
                .let("fast", fast)
                .code("float pace = (length(p.velocity) - slow) / (fast - slow);");
    }
}
