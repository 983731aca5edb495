package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.length;
import static mote.preset.texture.ShapingFunctions.mix;
import static mote.preset.texture.ShapingFunctions.saturate;
import static mote.preset.texture.ShapingFunctions.smoothstep;

/** A swallow's outline. Its wings are spread on the downstroke, and swept back as they rise. */
final class BirdTexture implements PixelFunction {
    private final double span;
    private final double sweep;

    /** The phase runs from 0 to 1 in a beat. */
    BirdTexture(double phase) {
        span = 0.7 + 0.24 * StrictMath.cos(Math.TAU * phase);
        sweep = 0.34 + 0.2 * StrictMath.sin(Math.TAU * (phase - 0.12));
    }

    @Override
    public TexelColor at(double signedX, double y) {
        double x = Math.abs(signedX);
        double torso = 0.1 * (1 - length(x / 0.1, (y - 0.05) / 0.4));
        double head = 0.075 - length(x, y - 0.39);
        double beak = Math.min(0.4 * (0.55 - y) - x, y - 0.4);
        double tail = Math.min(Math.min(0.04 + 0.3 * (-0.22 - y) - x, -0.1 - y), 0.6 * (y + 0.5 + 1.2 * x));
        double body = Math.max(Math.max(torso, head), Math.max(beak, tail));
        double shade = mix(0.8 + 0.14 * span - 0.12 * x, 1, smoothstep(-0.04, 0.05, body));
        return TexelColor.gray(shade, smoothstep(-0.012, 0.012, Math.max(body, wing(x, y))));
    }

    /** Roughly how far inside the wing. */
    private double wing(double x, double y) {
        double out = x / span;
        double leading = 0.22 + 0.36 * out - (0.3 + sweep) * out * out;
        double chord = 0.33 * Math.sqrt(saturate(1 - out * out)) * (1 - 0.15 * out);
        return Math.min(0.8 * Math.min(leading - y, y - leading + chord), span - x);
    }
}
