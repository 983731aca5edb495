package mote.bake;

import java.nio.ByteBuffer;
import mote.base.math.Srgb;

/** The bits in each channel. */
public enum BitDepth {
    EIGHT(1),
    SIXTEEN(2),
    /** Half floats of linear light, which may be above 1. */
    HALF_FLOAT(2);

    private final int bytes;

    BitDepth(int bytes) {
        this.bytes = bytes;
    }

    public int bits() {
        return Byte.SIZE * bytes;
    }

    public int bytesPerPixel() {
        return 4 * bytes;
    }

    void putLight(ByteBuffer out, float light) {
        if (this == EIGHT) {
            out.put(SrgbTables.of(light));
        } else if (this == HALF_FLOAT) {
            out.putShort(Float.floatToFloat16(light));
        } else {
            putFraction(out, (float) Srgb.encode(light));
        }
    }

    /** It is clamped to 0..1. */
    void putFraction(ByteBuffer out, float fraction) {
        if (this == EIGHT) {
            out.put((byte) Math.clamp(Math.round(0xFF * fraction), 0, 0xFF));
        } else if (this == HALF_FLOAT) {
            out.putShort(Float.floatToFloat16(Math.clamp(fraction, 0, 1)));
        } else {
            out.putShort((short) Math.clamp(Math.round(0xFFFF * fraction), 0, 0xFFFF));
        }
    }
}
