package mote.bake;

/**
 * Chooses the bytes of premultiplied pixels by what they show over black, grey and white.
 *
 * <p>Where dark smoke covers white, one step of alpha is 13 steps of sRGB. Colour can give back some of what too much
 * alpha hides, but then shows over black. The two errors are equal at a third of that step, so no choice keeps every
 * pixel closer than 4.
 */
final class PremultipliedQuantizer {
    /** Steps of sRGB by which a frame may be off without a warning. */
    static final int TOLERANCE = 3;

    /** The nearest bytes stay if they are off by no more than this, which no choice can promise to better. */
    private static final int UNAVOIDABLE = 1;

    private static final float[] BACKGROUNDS = {0, SrgbTables.light(128), 1};

    private PremultipliedQuantizer() {}

    /** Improves the nearest bytes to a frame's floats, and returns the largest remaining error in steps of sRGB. */
    static int improve(float[] frame, byte[] rgba) {
        int worst = 0;
        for (int at = 0; at < frame.length; at += 4) {
            int error = frame[at + 3] == 0 ? 0 : errorOf(frame, rgba, at);
            worst = Math.max(worst, error > UNAVOIDABLE ? choose(frame, rgba, at) : error);
        }
        return worst;
    }

    private static int choose(float[] frame, byte[] rgba, int at) {
        int below = (int) (255 * frame[at + 3]);
        int above = Math.min(below + 1, 255);
        int errorBelow = fit(frame, rgba, at, below);
        int errorAbove = fit(frame, rgba, at, above);
        return errorAbove <= errorBelow ? errorAbove : fit(frame, rgba, at, below);
    }

    /** With an alpha given, the best colour lies between the one that is right over black and that over white. */
    private static int fit(float[] frame, byte[] rgba, int at, int alpha) {
        float opacity = frame[at + 3];
        for (int i = at; i < at + 3; i++) {
            int best = SrgbTables.of(frame[i]) & 0xFF;
            int last = SrgbTables.of(frame[i] + alpha / 255f - opacity) & 0xFF;
            for (int signal = best; signal != last; ) {
                signal += Integer.signum(last - signal);
                if (errorOf(frame[i], opacity, signal, alpha) < errorOf(frame[i], opacity, best, alpha)) {
                    best = signal;
                }
            }
            rgba[i] = (byte) best;
        }
        rgba[at + 3] = (byte) alpha;
        return errorOf(frame, rgba, at);
    }

    private static int errorOf(float[] frame, byte[] rgba, int at) {
        int worst = 0;
        for (int i = at; i < at + 3; i++) {
            worst = Math.max(worst, errorOf(frame[i], frame[at + 3], rgba[i] & 0xFF, rgba[at + 3] & 0xFF));
        }
        return worst;
    }

    private static int errorOf(float light, float opacity, int signal, int alpha) {
        int worst = 0;
        for (float background : BACKGROUNDS) {
            int exact = SrgbTables.of(light + background * (1 - opacity)) & 0xFF;
            int shown = SrgbTables.of(AlphaMode.Alpha.PREMULTIPLIED.over(background, signal, alpha)) & 0xFF;
            worst = Math.max(worst, Math.abs(shown - exact));
        }
        return worst;
    }
}
