package mote.preset.texture;

import static mote.preset.texture.Falloffs.length;
import static mote.preset.texture.Falloffs.mix;
import static mote.preset.texture.Falloffs.ramp;
import static mote.preset.texture.Falloffs.square;
import static mote.preset.texture.Falloffs.toSegment;
import static mote.preset.texture.Falloffs.unit;

/** Things from nature with crisp outlines. */
final class Figures {
    private static final double SIXTH = Math.TAU / 6;

    /** Where each side branch leaves a snowflake's arm, and how long it is. */
    private static final double[][] BRANCHES = {{0.3, 0.2}, {0.48, 0.27}, {0.64, 0.19}, {0.77, 0.1}};

    private Figures() {}

    static Ink leaf(double x, double y) {
        double along = (y + 0.66) / 1.6;
        double fromRib = x - 0.1 * (y * y - 0.4) + 0.04 * y;
        double across = Math.abs(fromRib);
        double veins = 7 * (along - 0.55 * across + 0.2 * square(across));
        double betweenVeins = veins - Math.floor(veins);
        double outline = StrictMath.sin(Math.PI * StrictMath.pow(unit(along), 0.72));
        double width = 0.5 * outline * (1 - 0.3 * square(along)) * (1 - 0.05 * betweenVeins);
        double blade = ramp(0, 0.016, width - across);
        double stalk = ramp(0.026, 0.012, across) * ramp(-0.95, -0.93, y) * ramp(0, -0.1, y);
        double rib = ramp(0.028 - 0.018 * along, 0.004, across);
        double vein = ramp(0.07, 0, Math.min(betweenVeins, 1 - betweenVeins));
        double shade = (fromRib < 0 ? 0.82 : 0.7)
                + 0.12 * across
                + 0.07 * (betweenVeins - 0.5)
                + 0.04 * Noise.fractal(6 * x, 6 * y, 64, 31, 3);
        return Ink.grey(mix(shade, 0.96, Math.max(rib, 0.55 * vein)), Math.max(blade, stalk));
    }

    static Ink snowflake(double x, double y) {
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
        double frost = 0.2 * ramp(0.06, 0, distance);
        return Ink.white(Math.max(ramp(0.008, -0.008, distance), frost));
    }
}
