package mote.bake;

/**
 * How to bake.
 *
 * @param width of a frame, in pixels
 * @param supersampling how many pixels are drawn for each one, along each side
 */
public record BakeSettings(
        int width,
        int height,
        int supersampling,
        BakeTiming timing,
        BakeFraming composition,
        AlphaMode alphaMode,
        BitDepth depth) {
    public static final int MAX_SUPERSAMPLING = 8;
    /** The limit on all frames together. */
    private static final long MAX_BYTES = 2L << 30;

    /** Settings for a quick preview: not supersampled, and no larger than {@code side} pixels along a side. */
    public BakeSettings preview(int side) {
        double scale = Math.min(1, (double) side / Math.max(width, height));
        return new BakeSettings(
                (int) Math.ceil(width * scale),
                (int) Math.ceil(height * scale),
                1,
                timing,
                composition,
                alphaMode,
                depth);
    }

    void requireMemoryFor(int frames) {
        if ((long) frames * width * height * depth.bytesPerPixel() > MAX_BYTES) {
            throw new IllegalArgumentException(frames + " frames of " + width + "x" + height
                    + " take more than 2 GB; ask for fewer or smaller ones");
        }
    }
}
