package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.gaussian;
import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.saturate;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.square;

/** White shapes whose whole form is in their alpha. */
final class GlowTextures {
    private GlowTextures() {}

    static TexelColor glow(double x, double y) {
        double radius = length(x, y);
        return TexelColor.white(gaussian(radius, 0.4) * smoothstep(0.98, 0.45, radius));
    }

    static TexelColor glowCore(double x, double y) {
        double radius = length(x, y);
        return TexelColor.white(0.6 * gaussian(radius, 0.12) + 0.5 * halo(radius, 0.17));
    }

    static TexelColor dot(double x, double y) {
        return TexelColor.white(smoothstep(0.94, 0.9, length(x, y)));
    }

    static TexelColor spark(double x, double y) {
        double taper = saturate(1 - square(y / 0.97));
        double width = 0.02 + 0.13 * taper * (1 + 0.35 * y);
        return TexelColor.white(taper
                * (0.9 * gaussian(x, width) + 0.16 * taper * gaussian(x, 2.4 * width))
                * smoothstep(0.98, 0.6, Math.abs(x)));
    }

    static TexelColor star(double x, double y) {
        double radius = length(x, y);
        double points = ray(x, y) + ray(y, x);
        double diagonals = ray(1.9 * (x + y), x - y) + ray(1.9 * (x - y), x + y);
        return TexelColor.white(points + 0.25 * diagonals + 0.7 * gaussian(radius, 0.1) + 0.35 * halo(radius, 0.09));
    }

    static TexelColor flare(double x, double y) {
        double radius = length(x, y);
        double turn = turn(x, y);
        double broad = saturate(0.4 + 0.8 * Noise.smooth(32 * turn, 0.5, 32, 3));
        double fine = saturate(0.3 + Noise.smooth(128 * turn, 0.5, 128, 4));
        double reach = 0.45 + 0.53 * saturate(0.7 * broad + 0.5 * fine);
        double rays = (0.55 * square(broad) + 0.6 * square(fine)) * square(saturate(1 - radius / reach));
        return TexelColor.white(
                1.3 * rays * smoothstep(0, 0.12, radius) + 0.7 * gaussian(radius, 0.11) + 0.55 * halo(radius, 0.15));
    }

    static TexelColor ring(double x, double y) {
        double radius = length(x, y);
        return TexelColor.white((0.82 * gaussian(radius - 0.78, 0.03) + 0.2 * gaussian(radius - 0.78, 0.09))
                * smoothstep(0.98, 0.88, radius));
    }

    static TexelColor shockwave(double x, double y) {
        double radius = length(x, y);
        double turn = turn(x, y);
        double behind = 0.91 + 0.016 * Noise.fractal(16 * turn, 0.5, 16, 5, 4) - radius;
        if (behind < 0) {
            return TexelColor.CLEAR;
        }
        double streaks = Noise.fractal(32 * turn, 3 * radius, 32, 6, 3);
        double wake = square(square(saturate(1 - behind / (0.55 + 0.2 * streaks))));
        double front = gaussian(behind, 0.04) * (0.55 + 0.3 * Noise.fractal(5 * x, 5 * y, 64, 7, 3));
        return TexelColor.white(smoothstep(0, 0.012, behind) * (front + 0.55 * wake));
    }

    static TexelColor streak(double x, double y) {
        return TexelColor.white(
                (0.6 * gaussian(x, 0.25) + 0.4 * gaussian(x, 0.55)) * smoothstep(0.98, 0.55, Math.abs(x)));
    }

    /** An inverse square, brought to nothing at the cell's edge. */
    private static double halo(double radius, double width) {
        return square(smoothstep(0.99, 0.1, radius)) / (1 + square(radius / width));
    }

    private static double ray(double along, double across) {
        double left = saturate(1 - Math.abs(along) / 0.98);
        return left * gaussian(across, 0.008 + 0.06 * left * left * left);
    }

    private static double turn(double x, double y) {
        return StrictMath.atan2(y, x) / Math.TAU;
    }
}
