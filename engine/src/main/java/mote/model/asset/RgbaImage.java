package mote.model.asset;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An image as 8-bit RGBA with straight alpha, top row first. */
public final class RgbaImage {
    /** A placeholder for where a texture is required but none is set. */
    public static final RgbaImage WHITE = new RgbaImage(1, 1, 4, new byte[] {-1, -1, -1, -1});

    private final int width;
    private final int height;
    private final int sourceChannels;
    private final byte[] rgba;
    private final int hash;

    /**
     * Takes ownership of the array; the caller must not change it afterwards.
     *
     * @param sourceChannels the number of channels in the file, from 1 to 4
     */
    public RgbaImage(int width, int height, int sourceChannels, byte[] rgba) {
        if (width < 1 || height < 1 || rgba.length != 4L * width * height) {
            throw new IllegalArgumentException(
                    rgba.length + " bytes are not a " + width + "x" + height + " RGBA image");
        }
        this.width = width;
        this.height = height;
        this.sourceChannels = sourceChannels;
        this.rgba = rgba;
        hash = 31 * width + Arrays.hashCode(rgba);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int sourceChannels() {
        return sourceChannels;
    }

    /** Returns a value from 0 to 255. Channel 3 is alpha, and y counts down from the top. */
    public int channel(int x, int y, int channel) {
        return rgba[4 * (y * width + x) + channel] & 0xFF;
    }

    public long byteCount() {
        return rgba.length;
    }

    public ByteBuffer bytes() {
        return ByteBuffer.wrap(rgba).asReadOnlyBuffer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RgbaImage that
                && hash == that.hash
                && width == that.width
                && Arrays.equals(rgba, that.rgba);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
