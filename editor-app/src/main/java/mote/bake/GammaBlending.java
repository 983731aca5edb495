package mote.bake;

/**
 * Blending of sRGB values, as 2D engines do it. An alpha that is right in linear light makes smoke far too dark there,
 * and no one alpha is right over every background. Signals and alphas are out of 255.
 */
final class GammaBlending {
    private static final int[] BACKGROUNDS = {128, 255};

    private GammaBlending() {}

    /** The alpha with the least squared error over grey and white, for a colour that is exact over black. */
    static int alphaOf(float[] frame, int at) {
        float shown = 0;
        float whole = 0;
        for (int background : BACKGROUNDS) {
            float behind = SrgbTables.light(background) * (1 - frame[at + 3]);
            for (int i = at; i < at + 3; i++) {
                shown += (float) background * (signal(frame[i] + behind) - signal(frame[i]));
                whole += (float) background * background;
            }
        }
        return Math.clamp(Math.round(255 * (1 - shown / whole)), 0, 255);
    }

    /** The light that a premultiplied signal shows over a background's light. */
    static float over(float background, float signal, int alpha) {
        return SrgbTables.light(Math.min(Math.round(signal + signal(background) * (1 - alpha / 255f)), 255));
    }

    static int signal(float light) {
        return SrgbTables.of(light) & 0xFF;
    }
}
