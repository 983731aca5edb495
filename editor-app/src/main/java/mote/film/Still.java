package mote.film;

import java.nio.ByteBuffer;
import mote.asset.Pixels;

/** A finished picture: RGBA, top row first, with a channel's high byte before its low one. */
public final class Still {
    private final int width;
    private final int height;
    private final Depth depth;
    private final byte[] rgba;

    /** Takes the array over; the caller must not change it afterwards. */
    public Still(int width, int height, Depth depth, byte[] rgba) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        this.rgba = rgba;
    }

    /** One pixel in which nothing is seen. */
    public static Still blank(Finish finish, Depth depth) {
        return new Still(1, 1, depth, new Plate(1, 1, new float[4]).round(finish, depth));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Depth depth() {
        return depth;
    }

    public ByteBuffer bytes() {
        return ByteBuffer.wrap(rgba).asReadOnlyBuffer();
    }

    /** The highest eight bits of each channel. */
    public Pixels pixels() {
        if (depth == Depth.EIGHT) {
            return new Pixels(width, height, 4, rgba);
        }
        byte[] high = new byte[rgba.length / 2];
        for (int at = 0; at < high.length; at++) {
            high[at] = rgba[2 * at];
        }
        return new Pixels(width, height, 4, high);
    }
}
