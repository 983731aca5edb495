package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.mix;
import static mote.preset.texture.ShapingFunctions.smoothstep;
import static mote.preset.texture.ShapingFunctions.square;

import java.util.ArrayList;
import java.util.List;

/** A stone cut by random planes, each a facet lit from the upper left. */
final class DebrisTexture implements PixelFunction {
    private static final int SIDES = 7;

    /** Its height is {@code rise − x·slopeX − y·slopeY}. */
    private record Facet(double slopeX, double slopeY, double rise) {
        double height(double x, double y) {
            return rise - x * slopeX - y * slopeY;
        }

        double shade() {
            double lit = (0.65 - 0.45 * slopeX + 0.6 * slopeY) / Math.sqrt(1 + square(slopeX) + square(slopeY));
            return 0.5 + 0.46 * Math.max(lit, -0.4);
        }
    }

    private final int seed;
    private final List<Facet> facets = new ArrayList<>();

    DebrisTexture(int seed) {
        this.seed = seed;
        double heading = Math.TAU * Noise.random(seed, 50);
        for (int side = 0; side < SIDES; side++) {
            double angle = Math.TAU * (side + 0.6 * Noise.random(seed, side)) / SIDES;
            double reach = 0.38 + 0.22 * Noise.random(seed, 10 + side) + 0.24 * square(StrictMath.cos(angle - heading));
            addFacet(angle, 1.2 + 1.6 * Noise.random(seed, 20 + side), reach);
        }
        for (int top = 0; top < 3; top++) {
            addFacet(
                    heading + 2.1 * top,
                    0.3 + 0.2 * Noise.random(seed, 30 + top),
                    1 + 0.2 * Noise.random(seed, 40 + top));
        }
    }

    @Override
    public TexelColor at(double x, double y) {
        double grain = Noise.fractal(5 * x, 5 * y, 64, seed, 4);
        double lowest = Double.MAX_VALUE;
        double shade = 0;
        for (Facet facet : facets) {
            double height = facet.height(x, y);
            shade = mix(shade, facet.shade(), smoothstep(-0.015, 0.015, lowest - height));
            lowest = Math.min(lowest, height);
        }
        return TexelColor.gray(
                shade + 0.07 * grain,
                smoothstep(0, 0.045, lowest + 0.035 * grain) * smoothstep(0.97, 0.94, length(x, y)));
    }

    private void addFacet(double angle, double slope, double reach) {
        facets.add(new Facet(slope * StrictMath.cos(angle), slope * StrictMath.sin(angle), slope * reach));
    }
}
