package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.square;
import static mote.preset.texture.ShapingFunctions.toSegment;

import java.util.List;
import java.util.stream.IntStream;

/** Glowing line work for spells. The hexagram fits inside the band at two thirds of its size. */
final class SigilTextures {
    private static final int LETTERS = 28;
    private static final int TICKS = 84;
    private static final List<RuneTexture> RUNES =
            IntStream.range(0, RuneTexture.COUNT).mapToObj(RuneTexture::new).toList();

    private SigilTextures() {}

    static TexelColor runeBand(double x, double y) {
        double radius = length(x, y);
        if (radius < 0.6 || radius > 1) {
            return TexelColor.CLEAR;
        }
        double angle = StrictMath.atan2(x, y) + Math.TAU;
        int place = (int) Math.round(angle * LETTERS / Math.TAU) % LETTERS;
        double letterSize = 0.075;
        double letter = letterSize
                * RUNES.get(place * 7 % RuneTexture.COUNT)
                        .distance(radius * within(angle, LETTERS) / letterSize, (radius - 0.81) / letterSize);
        double tick = toSegment(radius * within(angle, TICKS), radius, 0, 0.675, 0, 0.715) + 0.002;
        double rims = min(Math.abs(radius - 0.94) - 0.003, Math.abs(radius - 0.905) + 0.002, Math.abs(radius - 0.715));
        return line(min(letter, tick, rims), 0.005);
    }

    static TexelColor hexagram(double x, double y) {
        double radius = length(x, y);
        double angle = StrictMath.atan2(x, y);
        double fromPoint = Math.abs(within(angle, 6));
        double along = radius * StrictMath.cos(fromPoint);
        double across = radius * StrictMath.sin(fromPoint);
        double toMedal = length(along - 0.76, across);
        double star = Math.min(toSegment(along, across, 0.76, 0, 0.38, 0.2194), Math.abs(along - 0.38));
        double web = toMedal < 0.14 ? 1 : Math.min(star, Math.abs(radius - 0.76) + 0.003);
        double medal = Math.min(
                Math.abs(toMedal - 0.14), 0.12 * RUNES.getFirst().distance(across / 0.12, (along - 0.76) / 0.12));
        double heart = min(
                Math.abs(radius - 0.3),
                Math.abs(radius - 0.26) + 0.003,
                toSegment(along, across, 0.26, 0, 0.087, 0.05) + 0.002);
        return line(min(web, medal, heart), 0.007);
    }

    static TexelColor cross(double x, double y) {
        double distance = Math.min(toBar(x, y), toBar(y, x));
        return TexelColor.white(
                Math.max(smoothstep(0.07, 0.04, distance), 0.25 * square(smoothstep(0.4, 0, distance))));
    }

    private static double toBar(double along, double across) {
        return length(Math.max(Math.abs(along) - 0.52, 0), Math.max(Math.abs(across) - 0.13, 0));
    }

    /** The angle from the nearest of some evenly spaced spokes. */
    private static double within(double angle, int spokes) {
        double sector = Math.TAU / spokes;
        return angle - sector * Math.rint(angle / sector);
    }

    private static double min(double a, double b, double c) {
        return Math.min(a, Math.min(b, c));
    }

    private static TexelColor line(double distance, double halfWidth) {
        return TexelColor.white(Math.max(
                smoothstep(halfWidth + 0.003, halfWidth - 0.003, distance), 0.12 * smoothstep(0.035, 0, distance)));
    }
}
