package mote.render.pass;

import mote.base.math.Srgb;

/** Arithmetic in linear light on sRGB bytes, by table, for whole images. */
final class SrgbBytes {
    private static final float[] LIGHT = new float[256];

    /** Fine enough that every byte comes back from its light. */
    private static final byte[] ENCODED = new byte[1 << 15];

    static {
        for (int value = 0; value < LIGHT.length; value++) {
            LIGHT[value] = (float) Srgb.decode(value / 255.0);
        }
        for (int value = 0, i = 0; value < LIGHT.length; value++) {
            double limit = Srgb.decode((value + 0.5) / 255) * (ENCODED.length - 1);
            while (i < ENCODED.length && i <= limit) {
                ENCODED[i++] = (byte) value;
            }
        }
    }

    private SrgbBytes() {}

    static float decode(byte value) {
        return LIGHT[value & 0xFF];
    }

    static byte encode(float light) {
        return ENCODED[(int) (Math.min(light, 1) * (ENCODED.length - 1) + 0.5f)];
    }

    /** Multiplies the light of the three bytes at an index. */
    static void scaleColor(byte[] rgba, int at, float factor) {
        for (int channel = at; channel < at + 3; channel++) {
            rgba[channel] = encode(decode(rgba[channel]) * factor);
        }
    }
}
