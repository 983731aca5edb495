package mote.film;

/** How light and opacity are stored in a pixel's four bytes. Colour is always sRGB, and alpha linear. */
public sealed interface Finish {

    /** Reads four floats of a {@link Plate}, and writes four bytes at the same index. */
    void print(float[] plate, int at, byte[] rgba);

    /** The linear light that one channel of a pixel shows over a background. */
    float over(float background, int signal, int alpha);

    /** The ways to stay transparent. */
    enum Alpha implements Finish {
        /** Colour is added to what alpha leaves of the background. Only this can hold light that hides nothing. */
        PREMULTIPLIED {
            // Below this light, the sRGB curve gets no steeper.
            private static final float TOE = 0.0031f;

            /*
             * A step of alpha is up to 13 steps of sRGB where dark smoke covers white. So alpha leans upwards, and
             * colour gives back a part of what that hides: the part that makes the error over black as small as that
             * over white.
             */
            @Override
            public void print(float[] plate, int at, byte[] rgba) {
                float opacity = plate[at + 3];
                int alpha = (int) (255 * opacity + 0.65f);
                float hidden = alpha / 255f - opacity;
                for (int i = at; i < at + 3; i++) {
                    float steeperOverBlack =
                            (float) Math.sqrt(Math.max(plate[i] + 1 - opacity, TOE) / Math.max(plate[i], TOE));
                    rgba[i] = Signal.of(plate[i] + hidden / (1 + steeperOverBlack));
                }
                rgba[at + 3] = (byte) alpha;
            }

            @Override
            public float over(float background, int signal, int alpha) {
                return Signal.light(signal) + background * (1 - alpha / 255f);
            }
        },

        /**
         * Colour is mixed with the background by alpha. Light is given the least alpha that shows it in full over
         * black.
         */
        STRAIGHT {
            @Override
            public void print(float[] plate, int at, byte[] rgba) {
                float light = Math.max(plate[at], Math.max(plate[at + 1], plate[at + 2]));
                float opacity = Math.max(light, plate[at + 3]);
                int alpha = Math.round(255 * opacity);
                for (int i = at; alpha > 0 && i < at + 3; i++) {
                    rgba[i] = Signal.of(plate[i] / opacity);
                }
                rgba[at + 3] = (byte) alpha;
            }

            @Override
            public float over(float background, int signal, int alpha) {
                return background + (Signal.light(signal) - background) * alpha / 255;
            }
        }
    }

    /** Laid over a colour, 0xRRGGBB in sRGB. */
    record Opaque(int background) implements Finish {
        public static final Opaque BLACK = new Opaque(0);

        @Override
        public void print(float[] plate, int at, byte[] rgba) {
            for (int channel = 0; channel < 3; channel++) {
                float behind = Signal.light((background >> (16 - 8 * channel)) & 0xFF);
                rgba[at + channel] = Signal.of(plate[at + channel] + behind * (1 - plate[at + 3]));
            }
            rgba[at + 3] = (byte) 255;
        }

        @Override
        public float over(float unseen, int signal, int alpha) {
            return Signal.light(signal);
        }
    }
}
