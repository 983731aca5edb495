package mote.bake;

/**
 * How to bake.
 *
 * @param width of a frame, in pixels
 * @param supersampling how many pixels are drawn for each one, along each side
 * @param directions how many times to bake the frames, with the camera moved evenly round the Y axis
 */
public record BakeSettings(
        int width,
        int height,
        int supersampling,
        BakeTiming timing,
        BakeFraming composition,
        AlphaMode alphaMode,
        BitDepth depth,
        PassSettings passes,
        int directions,
        PixelMode pixelMode) {
    public static final int MAX_SUPERSAMPLING = 8;
    /** The limit on all frames together. */
    private static final long MAX_BYTES = 2L << 30;
    /** For each pixel: two channels at two times, and a vector, all of floats. */
    private static final int MOTION_BYTES = 24;

    /** What a bake does with pixel art. */
    public enum PixelMode {
        /** It is framed and filtered like any other effect. */
        OFF,
        /** It keeps its own pixels and colours. */
        EXACT,
        /** The same, in frames that are just large enough for it. */
        EXACT_AND_FITTED
    }

    /** For the colour alone, from one direction. */
    public BakeSettings(
            int width,
            int height,
            int supersampling,
            BakeTiming timing,
            BakeFraming composition,
            AlphaMode alphaMode,
            BitDepth depth) {
        this(width, height, supersampling, timing, composition, alphaMode, depth, PassSettings.NONE, 1, PixelMode.OFF);
    }

    public boolean isPixelArt() {
        return pixelMode != PixelMode.OFF;
    }

    /**
     * Settings for a quick preview: no passes, no supersampling and, but for pixel art, at most {@code side} pixels
     * along a side.
     */
    public BakeSettings preview(int side) {
        double scale = isPixelArt() ? 1 : Math.min(1, (double) side / Math.max(width, height));
        return new BakeSettings(
                (int) Math.ceil(width * scale),
                (int) Math.ceil(height * scale),
                1,
                timing,
                composition,
                alphaMode,
                depth,
                PassSettings.NONE,
                directions,
                pixelMode);
    }

    BakeSettings withSize(int newWidth, int newHeight) {
        return new BakeSettings(
                newWidth,
                newHeight,
                supersampling,
                timing,
                composition,
                alphaMode,
                depth,
                passes,
                directions,
                pixelMode);
    }

    /** The frames are those of one direction. */
    void requireMemoryFor(int frames) {
        long bytesPerPixel =
                (1L + passes.all().size()) * depth.bytesPerPixel() + (passes.has(BakePass.MOTION) ? MOTION_BYTES : 0);
        if (bytesPerPixel * frames * directions * width * height > MAX_BYTES) {
            throw new IllegalArgumentException(frames * directions + " frames of " + width + "x" + height
                    + " take more than 2 GB; ask for fewer or smaller ones");
        }
    }
}
