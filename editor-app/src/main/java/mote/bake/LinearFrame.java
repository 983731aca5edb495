package mote.bake;

import java.nio.ByteBuffer;

/**
 * One frame before it is rounded to bytes. A pixel is the linear light that it adds and the fraction of the background
 * that it hides, all from 0 to 1. Averaging such frames is the same as averaging what they show over any background.
 */
final class LinearFrame {
    /** Out of 255. A change to the background of no more than this is invisible. */
    private static final int FAINT = 3;

    private final int width;
    private final int height;
    private final float[] rgba;

    LinearFrame(int width, int height, float[] rgba) {
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    /** How much a pixel stands out, by its light or its opacity: up to 255, and 0 if it is too faint to see. */
    int strength(int x, int y) {
        int at = 4 * (y * width + x);
        int light = SrgbTables.of(Math.max(rgba[at], Math.max(rgba[at + 1], rgba[at + 2]))) & 0xFF;
        int strength = Math.max(light, Math.round(255 * rgba[at + 3]));
        return strength > FAINT ? strength : 0;
    }

    /** The bounds of all that is visible. */
    FrameBounds bounds() {
        CoverageHistogram coverage = new CoverageHistogram(width, height);
        coverage.add(this);
        return coverage.whole();
    }

    /** Fades to nothing at the edges, over a fraction of the shorter side. */
    void feather(float fraction) {
        float fadeWidth = fraction * Math.min(width, height);
        for (int y = 0, at = 0; fadeWidth > 0 && y < height; y++) {
            for (int x = 0; x < width; x++) {
                float kept =
                        ease(Math.min(x, width - 1 - x) / fadeWidth) * ease(Math.min(y, height - 1 - y) / fadeWidth);
                // Squared, because the eye sees dim light as far brighter than it is.
                for (int end = at + 4; at < end; at++) {
                    rgba[at] *= kept * kept;
                }
            }
        }
    }

    /** Blends towards another frame of the same size, by an eased fraction. */
    void fadeInto(LinearFrame other, float fraction) {
        float weight = ease(fraction);
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] += weight * (other.rgba[i] - rgba[i]);
        }
    }

    BakedFrames.Frame encode(AlphaMode alphaMode, BitDepth depth, double time) {
        byte[] bytes = round(alphaMode, depth);
        int error = alphaMode == AlphaMode.Alpha.PREMULTIPLIED && depth == BitDepth.EIGHT
                ? PremultipliedQuantizer.improve(rgba, bytes)
                : 0;
        return new BakedFrames.Frame(
                new EncodedFrame(width, height, depth, bytes), time, error > PremultipliedQuantizer.TOLERANCE);
    }

    /** Rounds each channel to its nearest value. */
    byte[] round(AlphaMode alphaMode, BitDepth depth) {
        ByteBuffer out = ByteBuffer.allocate(width * height * depth.bytesPerPixel());
        for (int at = 0; at < rgba.length; at += 4) {
            for (int channel = 0; channel < 3; channel++) {
                depth.putLight(out, alphaMode.light(rgba, at, channel));
            }
            depth.putFraction(out, alphaMode.alpha(rgba, at));
        }
        return out.array();
    }

    private static float ease(float fraction) {
        return fraction >= 1 ? 1 : fraction * fraction * (3 - 2 * fraction);
    }
}
