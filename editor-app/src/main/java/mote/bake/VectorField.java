package mote.bake;

import java.nio.ByteBuffer;

/** A vector of two or three components for each pixel, top row first. X is to the right, and Y is up. */
final class VectorField {
    private final int width;
    private final int height;
    private final int components;
    private final float[] values;

    VectorField(int width, int height, int components, float[] values) {
        this.width = width;
        this.height = height;
        this.components = components;
        this.values = values;
    }

    /** The largest size of one component. */
    float largest(int component) {
        float largest = 0;
        for (int at = component; at < values.length; at += components) {
            largest = Math.max(largest, Math.abs(values[at]));
        }
        return largest;
    }

    /** Scales X and Y, and stores −1 to 1 as 0 to 1. Without a Z, blue is 0. */
    EncodedFrame encode(float scaleX, float scaleY, BitDepth depth) {
        ByteBuffer out = ByteBuffer.allocate(width * height * depth.bytesPerPixel());
        for (int at = 0; at < values.length; at += components) {
            depth.putFraction(out, 0.5f + 0.5f * scaleX * values[at]);
            depth.putFraction(out, 0.5f + 0.5f * scaleY * values[at + 1]);
            depth.putFraction(out, components == 3 ? 0.5f + 0.5f * values[at + 2] : 0);
            depth.putFraction(out, 1);
        }
        return new EncodedFrame(width, height, depth, out.array());
    }
}
