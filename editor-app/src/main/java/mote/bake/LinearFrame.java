package mote.bake;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/**
 * One frame before it is rounded to bytes. A pixel is the linear light that it adds and the fraction of the background
 * that it hides. Averaging such frames is the same as averaging what they show over any background.
 */
final class LinearFrame {
    /** Out of 255. A change to the background of no more than this is invisible. */
    private static final int FAINT = 3;

    /** Normals turn to the camera as opacity nears this, below which half floats hold only noise of them. */
    private static final float FLAT_OPACITY = 0.01f;

    /** The 4 × 4 Bayer matrix. */
    private static final int[] DITHER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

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

    /** Does the same without mixing colours: a growing pattern of its pixels become the other frame's. */
    void dissolveInto(LinearFrame other, float fraction) {
        for (int pixel = 0; pixel < width * height; pixel++) {
            if ((DITHER[pixel / width % 4 * 4 + pixel % width % 4] + 0.5f) / DITHER.length < ease(fraction)) {
                System.arraycopy(other.rgba, 4 * pixel, rgba, 4 * pixel, 4);
            }
        }
    }

    /** Makes each pixel clear or solid. Light that hides nothing becomes solid too. */
    void harden(PixelPalette palette) {
        for (int at = 0; at < rgba.length; at += 4) {
            boolean isSolid = rgba[at + 3] >= 0.5f
                    || SrgbTables.of(Math.max(rgba[at], Math.max(rgba[at + 1], rgba[at + 2]))) != 0;
            if (isSolid) {
                palette.snap(rgba, at);
            }
            rgba[at + 3] = isSolid ? 1 : 0;
        }
    }

    /** Its brightness and its opacity, both about as the eye sees them. */
    List<FloatImage> brightnessAndOpacity() {
        FloatImage brightness = new FloatImage(width, height);
        FloatImage opacity = new FloatImage(width, height);
        for (int pixel = 0, at = 0; at < rgba.length; pixel++, at += 4) {
            brightness.values[pixel] = (float) Math.sqrt(Math.min((rgba[at] + rgba[at + 1] + rgba[at + 2]) / 3, 1));
            opacity.values[pixel] = rgba[at + 3];
        }
        return List.of(brightness, opacity);
    }

    /** Of a frame that was drawn as {@link MatteSettings.Content#NORMALS}. Where it is empty they face the camera. */
    VectorField normals() {
        float[] normals = new float[3 * width * height];
        Vector3f normal = new Vector3f();
        for (int pixel = 0, at = 0; at < rgba.length; pixel++, at += 4) {
            float opacity = rgba[at + 3];
            normal.set(
                            2 * rgba[at] - opacity,
                            2 * rgba[at + 1] - opacity,
                            Math.max(2 * rgba[at + 2] - opacity, 0) + FLAT_OPACITY)
                    .normalize();
            for (int axis = 0; axis < 3; axis++) {
                normals[3 * pixel + axis] = normal.get(axis);
            }
        }
        return new VectorField(width, height, 3, normals);
    }

    BakedFrames.Frame encode(AlphaMode alphaMode, BitDepth depth, double time) {
        byte[] bytes = round(alphaMode, depth);
        int error = alphaMode == AlphaMode.Alpha.PREMULTIPLIED && depth == BitDepth.EIGHT
                ? PremultipliedQuantizer.improve(rgba, bytes)
                : 0;
        return new BakedFrames.Frame(
                new EncodedFrame(width, height, depth, bytes),
                time,
                error > PremultipliedQuantizer.TOLERANCE,
                Map.of());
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
