package mote.bake;

import java.util.List;
import mote.kernel.curve.Gradient;

/** The colours of pixel art. Particles are drawn in them, but where additive ones overlap their sum is another. */
record PixelPalette(List<Gradient.Rgb> colors) {

    /**
     * Replaces a pixel's light by the nearest colour, if there is any. It compares them as {@code pixels.glsl} does.
     */
    void snap(float[] frame, int at) {
        int red = GammaBlending.signal(frame[at]);
        int green = GammaBlending.signal(frame[at + 1]);
        int blue = GammaBlending.signal(frame[at + 2]);
        int least = Integer.MAX_VALUE;
        for (Gradient.Rgb color : colors) {
            int error = 3 * squaredError(color.r(), red)
                    + 4 * squaredError(color.g(), green)
                    + 2 * squaredError(color.b(), blue);
            if (error < least) {
                least = error;
                frame[at] = color.r();
                frame[at + 1] = color.g();
                frame[at + 2] = color.b();
            }
        }
    }

    private static int squaredError(float light, int signal) {
        int error = GammaBlending.signal(light) - signal;
        return error * error;
    }
}
