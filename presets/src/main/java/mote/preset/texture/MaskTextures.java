package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.saturate;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.square;

/** Textures that hold data for a material rather than an image. */
final class MaskTextures {
    private static final double NO_OFFSET = 128 / 255.0;

    private MaskTextures() {}

    static TexelColor noise(double x, double y) {
        return TexelColor.gray(0.5 + 0.42 * Noise.fractal(2 * x, 2 * y, 4, 11, 6), 1);
    }

    /** Black at random points, and white along the walls between them. */
    static TexelColor cells(double x, double y) {
        double nearest = 9;
        for (int neighbor = 0; neighbor < 9; neighbor++) {
            int column = (int) Math.floor(3 * x) + neighbor % 3 - 1;
            int row = (int) Math.floor(3 * y) + neighbor / 3 - 1;
            int cell = 6 * Math.floorMod(row, 6) + Math.floorMod(column, 6);
            nearest = Math.min(
                    nearest, length(column + Noise.random(cell, 1) - 3 * x, row + Noise.random(cell, 2) - 3 * y));
        }
        return TexelColor.gray(1.15 * nearest, 1);
    }

    /** Long along V, for what flows. */
    static TexelColor streaks(double x, double y) {
        return TexelColor.gray(
                0.5
                        + 0.34 * Noise.smooth(8 * x, y, 16, 2, 15)
                        + 0.18 * Noise.smooth(16 * x + 0.4, 2 * y + 0.3, 32, 4, 16),
                1);
    }

    /**
     * Black at each hexagon's centre, and white along its edges. Seven across and four pairs of rows are nearly square.
     */
    static TexelColor hexagons(double x, double y) {
        double nearest = 9;
        for (double shift = 0; shift < 1; shift += 0.5) {
            double across = Math.abs(3.5 * x + shift - Math.rint(3.5 * x + shift));
            double along = Math.abs(2 * y + shift - Math.rint(2 * y + shift)) * Math.sqrt(3);
            nearest = Math.min(nearest, Math.max(across, (across + Math.sqrt(3) * along) / 2));
        }
        return TexelColor.gray(2 * nearest, 1);
    }

    /** Streaks of uneven height that stand on the bottom edge, and tile sideways. */
    static TexelColor curtain(double x, double y) {
        double height = (y + 1) / 2;
        double streaks = saturate(0.45 + 0.7 * Noise.fractal(8 * x, 0.5, 16, 14, 3));
        return TexelColor.white(square(saturate(1 - height / (0.25 + 0.75 * streaks)))
                * (0.35 + 0.65 * streaks)
                * smoothstep(0, 0.02, height));
    }

    static TexelColor distortion(double x, double y) {
        return new TexelColor(
                NO_OFFSET + 0.45 * Noise.fractal(3 * x, 3 * y, 64, 12, 2),
                NO_OFFSET + 0.45 * Noise.fractal(3 * x + 0.5, 3 * y + 0.5, 64, 13, 2),
                NO_OFFSET,
                smoothstep(0.98, 0.25, length(x, y)));
    }
}
