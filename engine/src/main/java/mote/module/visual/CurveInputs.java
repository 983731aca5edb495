package mote.module.visual;

import mote.base.math.ColumnMath;
import mote.kernel.curve.CurveMultiplier;
import mote.kernel.curve.LookupTable;
import mote.kernel.glsl.GlslSnippet;
import mote.spi.Appearance;
import mote.spi.Column;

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
        gradient.multiply(particles.initialColor(), inputs, particles.color(), particles.start(), particles.end());
    }

    static void resize(Appearance particles, CurveMultiplier multiplier, float[] inputs) {
        Column initial = particles.initialScale();
        Column scale = particles.scale();
        for (int i = particles.start(), end = particles.end(); i < end; i++) {
            float by = multiplier.at(particles, i, inputs[i]);
            scale.set(i, initial.x()[i] * by, initial.y()[i] * by, initial.z()[i] * by);
        }
    }

    /** The shader version of {@link #bySpeed}: declares {@code pace}. */
    static GlslSnippet writeBySpeed(GlslSnippet glsl, float slow, float fast) {
        return glsl.let("slow", slow)
                .let("fast", fast)
                .code("float pace = (length(p.velocity) - slow) / (fast - slow);");
    }
}
