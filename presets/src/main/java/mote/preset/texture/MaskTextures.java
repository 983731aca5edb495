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
