package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.gaussian;
import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.mix;
import static mote.preset.texture.ShapingFunctions.saturate;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.square;
import static mote.preset.texture.ShapingFunctions.toSegment;

/** Things from nature with crisp outlines. */
final class NatureTextures {
    private static final double SIXTH = Math.TAU / 6;

    /** Where each side branch leaves a snowflake's arm, and how long it is. */
    private static final double[][] BRANCHES = {{0.3, 0.2}, {0.48, 0.27}, {0.64, 0.19}, {0.77, 0.1}};

    /** The tips of the right half of a maple leaf. */
    private static final double[][] LOBES = {{0, 1.27}, {0.82, 0.72}, {0.72, -0.1}};

    private NatureTextures() {}

    static TexelColor leaf(double x, double y) {
        double along = (y + 0.66) / 1.6;
        double fromRib = x - 0.1 * (y * y - 0.4) + 0.04 * y;
        double across = Math.abs(fromRib);
        double veins = 7 * (along - 0.55 * across + 0.2 * square(across));
        double betweenVeins = veins - Math.floor(veins);
        double outline = StrictMath.sin(Math.PI * StrictMath.pow(saturate(along), 0.72));
        double width = 0.5 * outline * (1 - 0.3 * square(along)) * (1 - 0.05 * betweenVeins);
        double blade = smoothstep(0, 0.016, width - across);
        double stalk = smoothstep(0.026, 0.012, across) * smoothstep(-0.95, -0.93, y) * smoothstep(0, -0.1, y);
        double rib = smoothstep(0.028 - 0.018 * along, 0.004, across);
        double vein = smoothstep(0.07, 0, Math.min(betweenVeins, 1 - betweenVeins));
        double shade = (fromRib < 0 ? 0.82 : 0.7)
                + 0.12 * across
                + 0.07 * (betweenVeins - 0.5)
                + 0.04 * Noise.fractal(6 * x, 6 * y, 64, 31, 3);
        return TexelColor.gray(mix(shade, 0.96, Math.max(rib, 0.55 * vein)), Math.max(blade, stalk));
    }

    /** Its veins fan out from where the stalk joins. */
    static TexelColor maple(double x, double y) {
        double across = Math.abs(x);
        double up = y + 0.34;
        double inside = 0.3 - length(across, up - 0.16);
        double toVein = toSegment(across, up, 0, 0, 0, -0.58);
        double stalk = smoothstep(0.028, 0.014, toVein);
        for (double[] lobe : LOBES) {
            double reach = length(lobe[0], lobe[1]);
            double along = (across * lobe[0] + up * lobe[1]) / square(reach);
            double aside = Math.abs(across * lobe[1] - up * lobe[0]) / reach;
            double tooth = 4 * along - Math.floor(4 * along);
            double width = reach * Math.min(0.5 * along, 0.52 * (1 - along)) * (0.8 + 0.4 * tooth);
            inside = Math.max(inside, width - aside);
            toVein = Math.min(toVein, toSegment(across, up, 0, 0, 0.9 * lobe[0], 0.9 * lobe[1]));
        }
        double shade = 0.72 + 0.3 * Math.min(toVein, 0.3) + 0.12 * Noise.fractal(3 * x, 3 * y, 64, 32, 3);
        return TexelColor.gray(
                mix(shade, 1, smoothstep(0.022, 0.004, toVein)), Math.max(smoothstep(0, 0.016, inside), stalk));
    }

    /** Two main arms and two faint ones, wound as logarithmic spirals and crossed by dust. */
    static TexelColor galaxy(double x, double y) {
        double radius = length(x, y);
        if (radius > 0.98) {
            return TexelColor.CLEAR;
        }
        double clouds = Noise.fractal(7 * x, 7 * y, 64, 33, 4);
        double phase = 2 * StrictMath.atan2(y, x) - 6.4 * StrictMath.log(radius + 0.07) + 0.55 * clouds;
        double crest = 0.5 + 0.5 * StrictMath.cos(phase);
        double arms = square(square(crest)) + 0.35 * square(square(square(1 - crest))) * smoothstep(0.25, 0.5, radius);
        double dust = square(square(square(0.5 + 0.5 * StrictMath.cos(phase - 1.2)))) * smoothstep(0.06, 0.2, radius);
        double disc = (0.1 * (1 - radius) + arms * (0.6 + 0.45 * clouds)) * smoothstep(0.98, 0.3, radius);
        return TexelColor.white((disc + 1.1 * gaussian(radius, 0.17)) * (1 - 0.85 * dust));
    }

    static TexelColor snowflake(double x, double y) {
        double radius = length(x, y);
        double angle = Math.abs(StrictMath.IEEEremainder(StrictMath.atan2(x, y), SIXTH));
        double along = radius * StrictMath.cos(angle);
        double across = radius * StrictMath.sin(angle);
        double distance = toSegment(along, across, 0.17, 0, 0.9, 0) - 0.034 + 0.018 * radius;
        distance = Math.min(distance, toSegment(along, across, 0.17, 0, 0.085, 0.147) - 0.02);
        for (double[] branch : BRANCHES) {
            double toBranch = toSegment(along, across, branch[0], 0, branch[0] + 0.5 * branch[1], 0.866 * branch[1]);
            distance = Math.min(distance, toBranch - 0.026 + 0.05 * across);
        }
        double frost = 0.2 * smoothstep(0.06, 0, distance);
        return TexelColor.white(Math.max(smoothstep(0.008, -0.008, distance), frost));
    }
}
