package mote.module.visual;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.spi.Appearance;

/** The sine that the oscillating behaviours share. A particle's phase shifts it. */
final class Oscillator {
    private Oscillator() {}

    /** Returns the wave's value, from −1 to 1. */
    static float wave(Appearance particles, int index, float speed) {
        return FloatMath.sin(particles.clock()[index] * speed + particles.phase()[index]);
    }

    /** Returns the wave's value, mapped to 0..1. */
    static float level(Appearance particles, int index, float speed) {
        return wave(particles, index, speed) * 0.5f + 0.5f;
    }

    /** Declares {@code swing} and {@code level}. */
    static GlslSnippet write(GlslSnippet glsl, float speed) {
        return glsl.let("speed", speed).code("""
            float swing = sin(reduced(p.age * speed + p.phase));
            float level = swing * 0.5 + 0.5;
            """);
    }
}
