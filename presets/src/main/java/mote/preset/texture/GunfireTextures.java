package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.saturate;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.square;

/** A muzzle flash and a bullet hole. */
final class GunfireTextures {
    private static final int CRACKS = 11;

    private GunfireTextures() {}

    /** Burning gas, from a nozzle at the bottom. */
    static PixelFunction jet(int seed) {
        return (x, y) -> {
            double along = saturate((y + 0.95) / 1.9);
            double width = 0.04 + 1.9 * along * Math.sqrt(1 - along) * (1 - 0.55 * along);
            double across = x / width;
            double rags = Noise.fractal(2.2 * across + 0.3, 3.5 * along, 64, 40 + seed, 4);
            double heat = 1 - square(across) - 0.75 * along * along + (0.15 + 0.75 * along) * rags;
            double frame = smoothstep(0, 0.03, along) * smoothstep(1, 0.85, along) * smoothstep(0.97, 0.8, Math.abs(x));
            return TexelColor.gray(0.5 + 0.5 * smoothstep(0.1, 1, heat), smoothstep(0, 0.8, heat) * frame);
        };
    }

    /** A black pit in a pale, chipped crater, with cracks running out of it. */
    static TexelColor hole(double x, double y) {
        double radius = length(x, y);
        double turn = StrictMath.atan2(y, x) / Math.TAU + 0.5;
        double grain = Noise.fractal(6 * x, 6 * y, 64, 51, 3);
        double spoke = CRACKS * turn + 0.3 * Noise.smooth(8 * turn, 0.5, 8, 52) + 0.16 * grain;
        double reach = 0.5 + 0.45 * Noise.random(Math.floorMod(Math.round(spoke), CRACKS), 53);
        double aside = Math.abs(spoke - Math.rint(spoke)) * radius;
        double crack = smoothstep(0.045, 0.005, aside / (0.2 + saturate(1 - radius / reach)))
                * smoothstep(reach, 0.7 * reach, radius);
        double crater = smoothstep(0.02, -0.02, radius - 0.36 - 0.12 * Noise.fractal(8 * turn, 0.5, 8, 54, 3));
        double lit = 0.72 + 0.18 * grain + 0.25 * (x - y) / (radius + 0.1);
        double shade = crater * lit * (1 - crack) * smoothstep(0.11, 0.2, radius + 0.04 * grain);
        double soot = 0.6 * smoothstep(0.8, 0.25, radius + 0.15 * grain) * smoothstep(0.95, 0.8, radius);
        return TexelColor.gray(shade, Math.max(Math.max(crater, crack), soot));
    }
}
