package mote.preset.texture;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import mote.model.asset.RgbaImage;

/** A grid of frames. Sizes are in pixels, and powers of two so that mipmaps keep the cells apart. */
record FrameGrid(int columns, int rows, int cellWidth, int cellHeight) {
    RgbaImage render(IntFunction<PixelFunction> frames) {
        byte[] rgba = new byte[4 * columns * cellWidth * rows * cellHeight];
        IntStream.range(0, columns * rows).parallel().forEach(frame -> render(frame, frames.apply(frame), rgba));
        return new RgbaImage(columns * cellWidth, rows * cellHeight, 4, rgba);
    }

    private void render(int frame, PixelFunction function, byte[] rgba) {
        int left = frame % columns * cellWidth;
        int top = frame / columns * cellHeight;
        for (int y = 0; y < cellHeight; y++) {
            for (int x = 0; x < cellWidth; x++) {
                TexelColor color = function.at((2.0 * x + 1) / cellWidth - 1, 1 - (2.0 * y + 1) / cellHeight);
                int at = 4 * ((top + y) * columns * cellWidth + left + x);
                rgba[at] = quantize(color.red(), 0.5);
                rgba[at + 1] = quantize(color.green(), 0.5);
                rgba[at + 2] = quantize(color.blue(), 0.5);
                rgba[at + 3] = quantize(color.alpha(), dither(x, y));
            }
        }
    }

    /**
     * A bright tint magnifies the steps of a faint alpha into rings, so it is rounded at a threshold that varies by
     * Roberts' R2 sequence, which has no clumps.
     */
    private static double dither(int x, int y) {
        double phase = 0.7548776662 * x + 0.5698402910 * y;
        return 0.05 + 0.9 * (phase - Math.floor(phase));
    }

    private static byte quantize(double value, double rounding) {
        return (byte) (int) (255 * ShapingFunctions.saturate(value) + rounding);
    }
}
