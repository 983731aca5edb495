package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.mix;
import static mote.preset.texture.ShapingFunctions.saturate;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.toSegment;

import java.util.List;

/** The word in round-ended strokes. Its own units make the lower-case letters run from −1 to 1 in height. */
final class LogoTexture {
    private static final double HALF_STROKE = 0.23;

    /** Units to half the image's height. */
    private static final double SCALE = 1.76;

    private static final List<TexelColor> GRADIENT = List.of(
            new TexelColor(1, 0.78, 0.25, 1),
            new TexelColor(1, 0.42, 0.3, 1),
            new TexelColor(0.9, 0.3, 0.72, 1),
            new TexelColor(0.5, 0.45, 1, 1),
            new TexelColor(0.25, 0.8, 1, 1));

    private LogoTexture() {}

    static TexelColor at(double cellX, double cellY) {
        double x = 4 * SCALE * cellX;
        double y = SCALE * cellY + 0.3;
        double distance = Math.min(Math.min(m(x + 5.5, y), o(x + 0.5, y)), Math.min(t(x - 1.8, y), e(x - 4.5, y)));
        double along = (GRADIENT.size() - 1) * saturate((x + 0.4 * y + 5.6) / 11.2);
        int stop = Math.min((int) along, GRADIENT.size() - 2);
        TexelColor from = GRADIENT.get(stop);
        TexelColor to = GRADIENT.get(stop + 1);
        return new TexelColor(
                mix(from.red(), to.red(), along - stop),
                mix(from.green(), to.green(), along - stop),
                mix(from.blue(), to.blue(), along - stop),
                smoothstep(0.012, -0.012, distance - HALF_STROKE));
    }

    private static double m(double x, double y) {
        return Math.min(toSegment(x, y, 0, -0.98, 0, 0.98), Math.min(arch(x - 0.77, y), arch(x - 2.31, y)));
    }

    private static double arch(double x, double y) {
        return y > 0.23 ? Math.abs(length(x, y - 0.23) - 0.77) : toSegment(Math.abs(x), y, 0.77, -0.98, 0.77, 0.23);
    }

    private static double o(double x, double y) {
        return Math.abs(length(x, y) - 1);
    }

    private static double t(double x, double y) {
        double foot =
                x < 0.7 && y < -0.3 ? Math.abs(length(x - 0.7, y + 0.3) - 0.7) : toSegment(x, y, 0.7, -1, 0.85, -1);
        return Math.min(foot, Math.min(toSegment(x, y, 0, -0.3, 0, 1.62), toSegment(x, y, -0.42, 0.95, 0.85, 0.95)));
    }

    /** A circle, open from its bar down to 50 degrees below. */
    private static double e(double x, double y) {
        boolean inOpening = y < 0 && 0.766 * x + 0.643 * y > 0;
        double bowl = inOpening ? length(x - 0.643, y + 0.766) : o(x, y);
        return Math.min(bowl, toSegment(x, y, -1, 0, 1, 0));
    }
}
