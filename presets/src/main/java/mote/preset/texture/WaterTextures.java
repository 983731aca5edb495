package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.gaussian;
import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.square;

/** A droplet and a spray. */
final class WaterTextures {
    private static final int DROPS = 46;

    private WaterTextures() {}

    /** Clear in the middle, with a glint above and the light that it gathers below. */
    static TexelColor droplet(double x, double y) {
        double radius = length(x, y) / 0.85;
        double glint = 1.2 * gaussian(length(x + 0.28, y - 0.36), 0.22);
        double rim = smoothstep(0.5, 1, radius) * (0.45 - 0.35 * y);
        return TexelColor.white((0.22 + rim + glint) * smoothstep(1.05, 0.92, radius));
    }

    /** Torn white water, among the drops that it sheds. */
    static PixelFunction spray(int seed) {
        double[][] drops = new double[DROPS][];
        for (int drop = 0; drop < DROPS; drop++) {
            double angle = Math.TAU * Noise.random(seed, drop);
            double reach = 0.86 * Math.sqrt(Noise.random(seed, 100 + drop));
            double size = 0.014 + 0.04 * square(Noise.random(seed, 200 + drop));
            drops[drop] = new double[] {reach * StrictMath.cos(angle), reach * StrictMath.sin(angle), size};
        }
        return (x, y) -> {
            double nearest = 1;
            for (double[] drop : drops) {
                nearest = Math.min(nearest, length(x - drop[0], y - drop[1]) - drop[2]);
            }
            double body = smoothstep(0.85, 0, length(x, y));
            double threads = smoothstep(0.3 * body + 0.01, 0, Math.abs(Noise.fractal(3 * x, 3 * y, 64, 60 + seed, 3)));
            return TexelColor.white(Math.max(smoothstep(0.012, -0.012, nearest), body * (0.15 + 0.6 * threads)));
        };
    }
}
