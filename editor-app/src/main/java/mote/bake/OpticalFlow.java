package mote.bake;

import java.util.List;

/**
 * Finds a frame's motion vectors from its pixels, by the method of Lucas and Kanade on a pyramid. Particles' velocities
 * would miss all that moves within a particle: its growth, its flipbook and its material.
 *
 * <p>A flipbook shader shifts a frame forward and back by the vector at the pixel that it draws. So that is what is
 * fitted: shifted by half a vector either way, the frame should show what was drawn half a frame later and earlier.
 */
final class OpticalFlow {
    /** Pixels along the shorter side of the coarsest level, at least. */
    private static final int COARSEST_SIDE = 6;

    private static final int ITERATIONS = 3;

    /** Where squared gradients are below this, the vector stays that of the neighbours and the coarser level. */
    private static final float DAMPING = 2e-4f;

    /** The fraction of the damping that pulls towards no motion, so that empty space does not drift. */
    private static final float PULL_TO_REST = 0.05f;

    /** The linear model holds for about this many of a level's pixels in one iteration. */
    private static final float MAX_STEP = 2;

    private OpticalFlow() {}

    /**
     * What was drawn at another time.
     *
     * @param offset in frames
     */
    record Neighbor(List<FloatImage> channels, float offset) {
        private Neighbor halved() {
            return new Neighbor(OpticalFlow.halved(channels), offset);
        }
    }

    /** In pixels a frame, with Y down. */
    private record Flow(FloatImage x, FloatImage y) {}

    /** Returns pixels a frame. */
    static VectorField of(List<FloatImage> frame, List<Neighbor> neighbors) {
        Flow flow = estimate(frame, neighbors);
        float[] vectors = new float[2 * flow.x.values.length];
        for (int pixel = 0; pixel < flow.x.values.length; pixel++) {
            vectors[2 * pixel] = flow.x.values[pixel];
            vectors[2 * pixel + 1] = -flow.y.values[pixel];
        }
        return new VectorField(flow.x.width, flow.x.height, 2, vectors);
    }

    private static Flow estimate(List<FloatImage> frame, List<Neighbor> neighbors) {
        int width = frame.getFirst().width;
        int height = frame.getFirst().height;
        Flow flow = new Flow(new FloatImage(width, height), new FloatImage(width, height));
        if (Math.min(width, height) >= 2 * COARSEST_SIDE) {
            Flow coarse = estimate(
                    halved(frame), neighbors.stream().map(Neighbor::halved).toList());
            flow = new Flow(coarse.x.resized(width, height, 0.5f, 2), coarse.y.resized(width, height, 0.5f, 2));
        }
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            flow = refined(flow, frame, neighbors);
        }
        return flow;
    }

    private static Flow refined(Flow flow, List<FloatImage> frame, List<Neighbor> neighbors) {
        int width = flow.x.width;
        int height = flow.x.height;
        NormalEquations equations = new NormalEquations(flow);
        FloatImage shifted = new FloatImage(width, height);
        for (Neighbor neighbor : neighbors) {
            for (int channel = 0; channel < frame.size(); channel++) {
                shift(frame.get(channel), flow, neighbor.offset, shifted);
                equations.add(shifted, neighbor.channels.get(channel), neighbor.offset);
            }
        }
        return equations.solve();
    }

    private static void shift(FloatImage image, Flow flow, float frames, FloatImage result) {
        for (int y = 0, at = 0; y < image.height; y++) {
            for (int x = 0; x < image.width; x++, at++) {
                result.values[at] = image.sample(x - frames * flow.x.values[at], y - frames * flow.y.values[at]);
            }
        }
    }

    private static List<FloatImage> halved(List<FloatImage> channels) {
        return channels.stream().map(FloatImage::halved).toList();
    }

    /** Each pixel's least squares for its vector, made linear about a first guess. */
    private static final class NormalEquations {
        private final Flow guess;
        private final FloatImage xx;
        private final FloatImage xy;
        private final FloatImage yy;
        private final FloatImage rightX;
        private final FloatImage rightY;

        NormalEquations(Flow guess) {
            this.guess = guess;
            int width = guess.x.width;
            int height = guess.x.height;
            xx = new FloatImage(width, height);
            xy = new FloatImage(width, height);
            yy = new FloatImage(width, height);
            rightX = new FloatImage(width, height);
            rightY = new FloatImage(width, height);
        }

        void add(FloatImage shifted, FloatImage wanted, float offset) {
            for (int y = 0, at = 0; y < wanted.height; y++) {
                for (int x = 0; x < wanted.width; x++, at++) {
                    float slopeX = offset * (difference(shifted, x, y, 1, 0) + difference(wanted, x, y, 1, 0)) / 4;
                    float slopeY = offset * (difference(shifted, x, y, 0, 1) + difference(wanted, x, y, 0, 1)) / 4;
                    float change = shifted.values[at]
                            - wanted.values[at]
                            + slopeX * guess.x.values[at]
                            + slopeY * guess.y.values[at];
                    xx.values[at] += slopeX * slopeX;
                    xy.values[at] += slopeX * slopeY;
                    yy.values[at] += slopeY * slopeY;
                    rightX.values[at] += slopeX * change;
                    rightY.values[at] += slopeY * change;
                }
            }
        }

        /** Each pixel's equations are summed with its neighbours'. */
        Flow solve() {
            float[] a = window(xx);
            float[] b = window(xy);
            float[] c = window(yy);
            float[] towardsX = window(rightX);
            float[] towardsY = window(rightY);
            Flow result = new Flow(guess.x.blurred(), guess.y.blurred());
            for (int at = 0; at < a.length; at++) {
                float errorX = towardsX[at]
                        - (a[at] + PULL_TO_REST * DAMPING) * result.x.values[at]
                        - b[at] * result.y.values[at];
                float errorY = towardsY[at]
                        - b[at] * result.x.values[at]
                        - (c[at] + PULL_TO_REST * DAMPING) * result.y.values[at];
                float determinant = (a[at] + DAMPING) * (c[at] + DAMPING) - b[at] * b[at];
                result.x.values[at] += limited(((c[at] + DAMPING) * errorX - b[at] * errorY) / determinant);
                result.y.values[at] += limited(((a[at] + DAMPING) * errorY - b[at] * errorX) / determinant);
            }
            return result;
        }

        private static float[] window(FloatImage sums) {
            return sums.blurred().blurred().values;
        }

        private static float limited(float step) {
            return Math.clamp(step, -MAX_STEP, MAX_STEP);
        }

        private static float difference(FloatImage image, int x, int y, int stepX, int stepY) {
            return image.at(x + stepX, y + stepY) - image.at(x - stepX, y - stepY);
        }
    }
}
