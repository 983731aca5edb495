package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.saturate;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.toSegment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Hard-edged shapes, for cartoon and fantasy effects. */
final class StylizedTextures {
    /** About a texel, over which an edge is smoothed. */
    private static final double EDGE = 0.012;

    private StylizedTextures() {}

    /** A crescent that bulges upward, brightest along its outer edge and streaked inside. */
    static TexelColor slash(double x, double y) {
        double radius = length(x, y + 0.3);
        double angle = StrictMath.atan2(x, y + 0.3) / 1.5;
        double width = 0.34 * saturate(1 - angle * angle) * (1 + 0.45 * angle);
        double depth = (0.9 - radius) / Math.max(width, 1e-6);
        double streaks = 0.75 + 0.5 * Noise.smooth(2 * angle, 5 * depth, 64, 31);
        return TexelColor.white(smoothstep(0, EDGE, 0.9 - radius) * smoothstep(streaks, 0.25 * streaks, depth));
    }

    /** Cracks that wander outward, narrowing, with a fork on each. */
    static PixelFunction cracks() {
        List<double[]> segments = new ArrayList<>();
        for (int crack = 0; crack < 9; crack++) {
            addCrack(segments, crack, 0, 0, 2 * Math.PI * (crack + 0.7 * Noise.random(crack, 40)) / 9, 0.034, 7);
        }
        return (x, y) -> {
            double alpha = 0;
            for (double[] piece : segments) {
                alpha = Math.max(
                        alpha,
                        smoothstep(
                                piece[4] + 0.004,
                                piece[4] - 0.004,
                                toSegment(x, y, piece[0], piece[1], piece[2], piece[3])));
            }
            return TexelColor.white(alpha * smoothstep(0.98, 0.9, length(x, y)));
        };
    }

    /** A crisp ring with spikes that point inward. */
    static TexelColor shockRing(double x, double y) {
        double turn = StrictMath.atan2(y, x) / (2 * Math.PI) + 0.5;
        double spikes = saturate(0.35 + Noise.smooth(32 * turn, 0.5, 32, 33));
        double inner = 0.88 - 0.3 * spikes * spikes * spikes;
        return TexelColor.white(
                smoothstep(0.95, 0.95 - EDGE, length(x, y)) * smoothstep(inner - EDGE, inner, length(x, y)));
    }

    /** A cluster of balls, each with a lit side and a flat shadow. */
    static PixelFunction toonSmoke(int variant) {
        List<double[]> balls = IntStream.range(0, 8)
                .mapToObj(ball -> {
                    double angle = 2 * Math.PI * (ball + 0.5 * Noise.random(variant, ball)) / 7;
                    double radius = ball == 7 ? 0.5 : 0.27 + 0.16 * Noise.random(variant, ball + 10);
                    double away = ball == 7 ? 0.05 : 0.9 - radius - 0.12 * Noise.random(variant, ball + 20);
                    return new double[] {away * StrictMath.cos(angle), 0.9 * away * StrictMath.sin(angle), radius};
                })
                .toList();
        return (x, y) -> {
            double alpha = 0;
            double lit = 0;
            for (double[] ball : balls) {
                alpha = Math.max(alpha, smoothstep(0, 2 * EDGE, ball[2] - length(x - ball[0], y - ball[1])));
                double shift = 0.1 - 0.12 * Math.min(ball[1], 0);
                lit = Math.max(
                        lit,
                        smoothstep(
                                0,
                                2 * EDGE,
                                ball[2] * 0.94 - shift * 0.4 - length(x - ball[0] + 0.5 * shift, y - ball[1] - shift)));
            }
            return TexelColor.gray(0.7 + 0.3 * lit, alpha);
        };
    }

    /** One of eight frames of half a turn, in four flat greys. It is drawn for a cell of 16 pixels. */
    static PixelFunction pixelCoin(int frame) {
        double angle = Math.PI * frame / 8;
        double halfWidth = Math.max(0.87 * Math.abs(StrictMath.cos(angle)), 0.08);
        double thickness = 0.125 * StrictMath.sin(angle) * (frame <= 4 ? 1 : -1);
        return (x, y) -> {
            double face = length((x + thickness) / halfWidth, y / 0.87);
            if (face > 1) {
                return length(Math.max(Math.abs(x) - Math.abs(thickness), 0) / halfWidth, y / 0.87) <= 1
                        ? TexelColor.gray(0.55, 1)
                        : TexelColor.CLEAR;
            }
            boolean isRim = length((x + thickness) / Math.max(halfWidth - 0.15, 1e-3), y / 0.72) > 1;
            boolean isSlot = Math.abs(x + thickness) < 0.16 * halfWidth && Math.abs(y) < 0.4;
            return TexelColor.gray(isRim ? (y - x > 0.2 ? 1 : y - x < -0.7 ? 0.3 : 0.55) : isSlot ? 0.55 : 0.8, 1);
        };
    }

    private static void addCrack(
            List<double[]> segments, int seed, double x, double y, double heading, double width, int pieces) {
        if (pieces > 0) {
            double angle = heading + 1.3 * (Noise.random(seed, pieces) - 0.5);
            double toX = x + (0.08 + 0.1 * Noise.random(seed, pieces + 10)) * StrictMath.cos(angle);
            double toY = y + (0.08 + 0.1 * Noise.random(seed, pieces + 10)) * StrictMath.sin(angle);
            segments.add(new double[] {x, y, toX, toY, width});
            addCrack(segments, seed, toX, toY, heading, 0.74 * width, pieces - 1);
            if (pieces == 5) {
                addCrack(segments, seed + 50, toX, toY, heading + (seed % 2 == 0 ? 0.9 : -0.9), 0.5 * width, 3);
            }
        }
    }
}
