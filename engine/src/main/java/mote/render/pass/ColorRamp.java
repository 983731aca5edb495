package mote.render.pass;

import java.util.Arrays;
import mote.kernel.curve.Gradient;
import mote.spi.Rgba;

/** A material's colour ramp as the shader searches it: two vectors for each stop, its colour and then its time. */
final class ColorRamp {
    /** A power of two, for the shader's search. */
    static final int STOPS = 64;

    private ColorRamp() {}

    /** Returns the gradient's own stops, padded with the last. A gradient with too many is sampled evenly. */
    static float[] of(Gradient gradient) {
        float[] breakpoints = gradient.breakpoints();
        FloatWriter out = new FloatWriter();
        for (int i = 0; i < STOPS; i++) {
            float time =
                    breakpoints.length > STOPS ? i / (STOPS - 1f) : breakpoints[Math.min(i, breakpoints.length - 1)];
            Rgba color = gradient.colorAt(time);
            out.put(color.r(), color.g(), color.b(), color.a()).put(time, 0, 0, 0);
        }
        return Arrays.copyOf(out.array(), out.length());
    }
}
