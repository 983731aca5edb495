package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.square;

/**
 * A teardrop that rising eddies bend and tear, more the higher they get.
 *
 * @param phase from 0 to 1, in which the eddies rise by a whole number of their periods
 */
record FlameTexture(double phase) implements PixelFunction {
    private static final int PERIOD = 4;

    @Override
    public TexelColor at(double x, double y) {
        double height = (y + 0.94) / 1.88;
        double frame = smoothstep(0.98, 0.8, Math.abs(x)) * smoothstep(1.02, 0.88, height);
        if (height <= 0 || frame == 0) {
            return TexelColor.gray(0.45, 0);
        }
        // Hot gas speeds up, so eddies stretch as they rise.
        double rise = 2.9 * height - 0.75 * height * height;
        double flow = rise - PERIOD * phase;
        double bent = x + (0.05 + 0.42 * height) * Noise.smooth(0.7 * x + 0.4, flow, PERIOD, 21);
        bent += (0.04 + 0.2 * height) * Noise.smooth(1.9 * bent, 2.2 * rise - 2 * PERIOD * phase, 2 * PERIOD, 22);
        double width = 1.95 * Math.sqrt(height) * square(1 - 0.72 * height) + 0.03;
        if (Math.abs(bent) > 1.6 * width) {
            return TexelColor.gray(0.45, 0);
        }
        double tongues = Noise.fractal(2.7 * bent + 0.5, 1.3 * rise - PERIOD * phase, PERIOD, 23, 3);
        double fuel = 1 - square(bent / width) - 0.95 * height + (0.2 + 0.85 * height) * tongues;
        // A flame burns in a thin sheet, which is brightest where it is seen edge-on.
        double sheet = smoothstep(0.3, 0.08, fuel) + 0.6 * smoothstep(0.22, 0, Math.abs(tongues - 0.1));
        double body = smoothstep(-0.1, 0.85, fuel);
        double opacity = smoothstep(-0.08, 0.24, fuel) * (0.4 + 0.56 * body + 0.12 * sheet);
        return TexelColor.gray(
                0.45 + 0.55 * body + 0.07 * sheet,
                opacity * square(smoothstep(0, 0.2 - 0.06 * tongues, height)) * frame);
    }
}
