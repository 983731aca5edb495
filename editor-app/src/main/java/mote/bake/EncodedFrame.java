package mote.bake;

import java.nio.ByteBuffer;
import mote.model.asset.RgbaImage;

/** A finished frame: RGBA, top row first, with a channel's high byte before its low one. */
public final class EncodedFrame {
    private final int width;
    private final int height;
    private final BitDepth depth;
    private final byte[] rgba;

    /** Takes the array over; the caller must not change it afterwards. */
    public EncodedFrame(int width, int height, BitDepth depth, byte[] rgba) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        this.rgba = rgba;
    }

    /** One empty pixel. */
    public static EncodedFrame blank(AlphaMode alphaMode, BitDepth depth) {
        return new EncodedFrame(1, 1, depth, new LinearFrame(1, 1, new float[4]).round(alphaMode, depth));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public BitDepth depth() {
        return depth;
    }

    public ByteBuffer bytes() {
        return ByteBuffer.wrap(rgba).asReadOnlyBuffer();
    }

    /** At eight bits a channel, with light above 1 clipped. */
    public RgbaImage pixels() {
        if (depth == BitDepth.EIGHT) {
            return new RgbaImage(width, height, 4, rgba);
        }
        byte[] high = new byte[rgba.length / 2];
        for (int at = 0; at < high.length; at++) {
            high[at] = depth == BitDepth.SIXTEEN ? rgba[2 * at] : byteOfHalf(at);
        }
        return new RgbaImage(width, height, 4, high);
    }

    private byte byteOfHalf(int channel) {
        float value = Float.float16ToFloat((short) ((rgba[2 * channel] << 8) | (rgba[2 * channel + 1] & 0xFF)));
        return channel % 4 == 3 ? (byte) Math.round(255 * value) : SrgbTables.of(value);
    }
}
