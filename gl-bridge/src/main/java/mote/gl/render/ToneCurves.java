package mote.gl.render;

import mote.base.math.Srgb;
import mote.model.project.PostProcessing.ToneMapper;
import mote.spi.Rgba;
import mote.spi.Vec3;

/** The inverses of the curves in {@code tone.glsl}, for colours that must look the same under every tone mapper. */
final class ToneCurves {
    /** Confetti's curve never reaches 1, but this rounds to 255. */
    private static final double ALMOST_WHITE = 0.998;

    private ToneCurves() {}

    /** The exposed light that a tone mapper shows as this colour, whose channels are clamped to 0..1. */
    static Vec3 lightShownAs(Rgba color, ToneMapper mapper) {
        return new Vec3(invert(color.r(), mapper), invert(color.g(), mapper), invert(color.b(), mapper));
    }

    private static float invert(float channel, ToneMapper mapper) {
        double shown = channel > 0 ? Math.min(channel, 1) : 0;
        return (float)
                switch (mapper) {
                    case NATURAL, NONE -> shown;
                    case CONFETTI -> -Math.log1p(-Math.min(Math.pow(Srgb.encode(shown), 2.2), ALMOST_WHITE));
                    case FILMIC -> {
                        double a = 2.51 - 2.43 * shown;
                        double b = 0.03 - 0.59 * shown;
                        yield (Math.sqrt(b * b + 4 * a * 0.14 * shown) - b) / (2 * a) / 0.75;
                    }
                };
    }
}
