package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.toSegment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A made-up letter: a stave, with twigs between the points of a lattice. Each number gives another. */
final class RuneTexture implements PixelFunction {
    static final int COUNT = 16;

    /** Strokes as x and y from, and x and y to. They go to the right of the stave. */
    private static final double[][][] TWIGS = {
        {{0, 0.7, 0.42, 0.35}, {0.42, 0.35, 0, 0}},
        {{0, 0.15, 0.42, 0.6}},
        {{0, 0.7, 0.42, 0.3}, {0, 0.3, 0.42, -0.1}},
        {{0, 0.1, 0.42, -0.25}, {0.42, -0.25, 0.42, -0.7}}
    };

    private final List<double[]> strokes = new ArrayList<>();

    RuneTexture(int number) {
        int right = number % TWIGS.length;
        int left = number / TWIGS.length % TWIGS.length;
        double flip = (left + right) % 3 == 0 ? 1 : -1;
        strokes.add(new double[] {0, -0.7, 0, 0.7});
        strokes.addAll(Arrays.asList(TWIGS[right]));
        for (double[] twig : TWIGS[left]) {
            strokes.add(new double[] {-twig[0], flip * twig[1], -twig[2], flip * twig[3]});
        }
    }

    @Override
    public TexelColor at(double x, double y) {
        double distance = distance(x, y);
        return TexelColor.white(Math.max(smoothstep(0.08, 0.045, distance), 0.2 * smoothstep(0.22, 0, distance)));
    }

    /** The distance to the middle of the nearest stroke. */
    double distance(double x, double y) {
        double nearest = Double.MAX_VALUE;
        for (double[] stroke : strokes) {
            nearest = Math.min(nearest, toSegment(x, y, stroke[0], stroke[1], stroke[2], stroke[3]));
        }
        return nearest;
    }
}
