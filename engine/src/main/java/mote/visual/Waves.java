package mote.visual;

import mote.glsl.Snippet;
import mote.math.Floats;
import mote.spi.Appearance;

/** The sine that the oscillating behaviours share. A particle's phase shifts it. */
final class Waves {
    private Waves() {}

    /** From −1 to 1. */
    static float swing(Appearance particles, int index, float speed) {
        return Floats.sin(particles.clock()[index] * speed + particles.phase()[index]);
    }

    /** From 0 to 1. */
    static float level(Appearance particles, int index, float speed) {
        return swing(particles, index, speed) * 0.5f + 0.5f;
    }

    /** Declares {@code swing} and {@code level}. */
    static Snippet write(Snippet glsl, float speed) {
        return glsl.let("speed", speed).code("""
            float swing = sin(reduced(p.age * speed + p.phase));
            float level = swing * 0.5 + 0.5;
            """);
    }
}
