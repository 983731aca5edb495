package mote.bake;

import mote.base.math.Srgb;

/** Converts between linear light and sRGB bytes, by lookup tables. */
public final class SrgbTables {
    /** Below this light the curve is straight, and so steep that a table would round some of it the wrong way. */
    private static final float TOE = 0.003f;

    private static final float TOE_SLOPE = (float) (255 * Srgb.encode(TOE) / TOE);

    /** Even at the toe, this many make twenty to a byte. */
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

    private SrgbTables() {}

    /** Light is clamped to 0..1. */
    public static byte of(float light) {
        return light < TOE
                ? (byte) Math.max(Math.round(light * TOE_SLOPE), 0)
                : BYTES[Math.min(Math.round(light * LEVELS), LEVELS)];
    }

    public static float light(int signal) {
        return LIGHTS[signal];
    }
}
