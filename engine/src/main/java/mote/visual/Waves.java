package mote.visual;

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
}
