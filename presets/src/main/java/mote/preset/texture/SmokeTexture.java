package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.mix;
import static mote.preset.texture.ShapingFunctions.saturate;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.square;

/**
 * A lumpy ball of gas, seen by marching a ray through it. The lumps drift towards the viewer and upwards as it ages, so
 * they seem to well out of its middle and roll over its rim.
 *
 * @param seed picks the lumps
 * @param age from 0 to 1
 * @param radius as a fraction of the cell's half-width
 * @param erosion how far the creases have eaten into it, from 0 to 1
 * @param density how quickly it hides what is behind, per radius
 * @param heat 0 for smoke that is lit from above; otherwise it glows, most in its creases
 */
record SmokeTexture(int seed, double age, double radius, double erosion, double density, double heat)
        implements PixelFunction {
    /** In radii: no lump reaches farther. */
    private static final double REACH = 1.36;

    static SmokeTexture smoke(double age) {
        double radius = mix(0.79, 0.54, square(1 - age) * (1 - age));
        return new SmokeTexture(
                3, age, radius, smoothstep(0.15, 1.25, age), 7 * square(1 - age) + 0.9 * smoothstep(1.02, 0.7, age), 0);
    }

    static SmokeTexture puff(int index) {
        return new SmokeTexture(10 + index, 0, 0.76, 0.15 + 0.3 * Noise.random(index, 0), 4, 0);
    }

    static SmokeTexture fireball(double age) {
        double radius = mix(0.75, 0.36, square(square(1 - age)));
        return new SmokeTexture(
                17,
                age,
                radius,
                1.15 * smoothstep(0.3, 1.05, age),
                22 * square(1 - age) + 4 * smoothstep(1.01, 0.8, age),
                0.2 + 1.05 * (1 - age));
    }

    @Override
    public TexelColor at(double cellX, double cellY) {
        double x = cellX / radius;
        double y = cellY / radius;
        double chord = square(REACH) - x * x - y * y;
        if (chord <= 0) {
            return TexelColor.gray(0.6, 0);
        }
        double front = Math.sqrt(chord);
        double clear = 1;
        double shade = 0;

        // Thin gas has no surface to resolve, and takes longer steps.
        double step = 0.07 + 0.4 / (3 + density * density / 4);
        // All rays sample the same flat slices; any other spacing shows as contour lines.
        double z = step * Math.floor(front / step);
        while (z > -Math.min(front, 0.45) && clear > 0.02) {
            double lump = lump(x, y, z);
            double depth = depth(x, y, z, lump);
            if (depth < -0.13) {
                z -= step * Math.ceil(0.55 * (-0.1 - depth) / step);
                continue;
            }
            double detail = detail(x, y, z);
            depth += (0.12 + 0.16 * erosion) * (detail - 0.15);
            if (depth > 0) {
                double thickness = density * step * saturate(depth * 5);
                double hidden = clear * saturate(thickness / (1 + 0.5 * thickness));
                double daylight = daylight(x, y, z, depth, lump);
                shade += hidden * (heat > 0 ? glow(x, y, z, lump, detail, daylight) : daylight);
                clear -= hidden;
            }
            z -= step;
        }
        double opacity = 1 - clear;
        return TexelColor.gray(
                opacity > 0 ? shade / opacity : 0.6, opacity / 0.98 * smoothstep(0.98, 0.88, length(cellX, cellY)));
    }

    private double lump(double x, double y, double z) {
        return SmokeNoise.at(
                1.55 * x + 1.37 * seed, 1.55 * y + 0.71 * seed - 0.7 * age, 1.55 * z + 2.19 * seed - 1.1 * age);
    }

    /** Two sizes of smaller lumps, rotated so that they do not line up with the large ones. */
    private double detail(double x, double y, double z) {
        double u = 0.8 * x + 0.6 * y + seed;
        double v = 0.8 * y - 0.6 * x - 0.45 * age;
        double w = 0.6 * z - 0.6 * age;
        return SmokeNoise.at(3.9 * u, 3.9 * v, 3.9 * w) + 0.45 * SmokeNoise.at(9.1 * w, 9.1 * u, 9.1 * v);
    }

    /** Radii below the surface. Erosion flattens the ball's own slope, until only the lumps' hearts are left. */
    private double depth(double x, double y, double z, double lump) {
        double ball = 1 - Math.sqrt(x * x + y * y + z * z);
        return (ball > 0 ? ball * (1 - 0.85 * erosion) : ball)
                + (heat > 0 ? 0.52 : 0.42) * lump
                + 0.04
                - 0.17 * erosion;
    }

    /** Darker the more gas lies a little way towards the sun. */
    private double daylight(double x, double y, double z, double depth, double lump) {
        double sunX = x - 0.07;
        double sunY = y + 0.17;
        double sunZ = z + 0.1;
        double shadow = smoothstep(-0.2, 0.32, depth(sunX, sunY, sunZ, lump(sunX, sunY, sunZ)));
        return 0.97 - 0.5 * shadow - 0.35 * saturate(depth) + 0.08 * lump;
    }

    /** The skin of each lump cools first, and the fire shows between them. */
    private double glow(double x, double y, double z, double lump, double detail, double daylight) {
        double inside = 1 - Math.sqrt(x * x + y * y + z * z);
        double fire = heat * (0.72 + 0.7 * inside + 0.2 * z) - 0.3 * lump - 0.3 * detail + 0.7 * (0.72 - daylight);
        return mix(0.2 * daylight, 1, smoothstep(0.22, 1.35, fire));
    }
}
