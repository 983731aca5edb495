package mote.preset.texture;

import static mote.preset.texture.Falloffs.length;
import static mote.preset.texture.Falloffs.ramp;

/** Textures that drive something, rather than show something. */
final class Patterns {
    private static final double NO_OFFSET = 128 / 255.0;

    private Patterns() {}

    static Ink noise(double x, double y) {
        return Ink.grey(0.5 + 0.42 * Noise.fractal(2 * x, 2 * y, 4, 11, 6), 1);
    }

    static Ink distortion(double x, double y) {
        return new Ink(
                NO_OFFSET + 0.45 * Noise.fractal(3 * x, 3 * y, 64, 12, 2),
                NO_OFFSET + 0.45 * Noise.fractal(3 * x + 0.5, 3 * y + 0.5, 64, 13, 2),
                NO_OFFSET,
                ramp(0.98, 0.25, length(x, y)));
    }
}
