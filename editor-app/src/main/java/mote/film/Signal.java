package mote.film;

import mote.gl.image.Srgb;

/** Between linear light and the bytes of sRGB, by tables. */
public final class Signal {
    /** Even near black, where the curve is steepest, this many make twenty to a byte. */
    private static final int LEVELS = 1 << 16;

    private static final byte[] BYTES = new byte[LEVELS + 1];
    private static final float[] LIGHTS = new float[256];

    static {
        for (int level = 0; level <= LEVELS; level++) {
            BYTES[level] = (byte) Math.round(255 * Srgb.encode((double) level / LEVELS));
        }
        for (int signal = 0; signal < LIGHTS.length; signal++) {
            LIGHTS[signal] = (float) Srgb.decode(signal / 255.0);
        }
    }

    private Signal() {}

    /** Light is clamped to 0..1. */
    public static byte of(float light) {
        return BYTES[Math.clamp(Math.round(light * LEVELS), 0, LEVELS)];
    }

    public static float light(int signal) {
        return LIGHTS[signal];
    }
}
