package mote.bake;

/** How light and opacity are stored in a pixel's four channels. Alpha is always linear. */
public sealed interface AlphaMode {
    /**
     * The linear light to store for one channel (0 to 2) of the pixel that starts at an index of a
     * {@link LinearFrame}'s floats.
     */
    float light(float[] frame, int at, int channel);

    /** The alpha to store for that pixel. */
    float alpha(float[] frame, int at);

    /** The linear light that one channel of a pixel shows over a background, from its bytes. */
    float over(float background, int signal, int alpha);

    /** Whether colour is stored without its alpha multiplied in. */
    default boolean isStraight() {
        return this == Alpha.STRAIGHT || this == Alpha.GAMMA_STRAIGHT;
    }

    /** Whether it is for an engine that blends sRGB values, and not light. */
    default boolean blendsInGamma() {
        return this == Alpha.GAMMA_PREMULTIPLIED || this == Alpha.GAMMA_STRAIGHT;
    }

    /** The modes that keep transparency. */
    enum Alpha implements AlphaMode {
        /** Colour is added to what alpha leaves of the background. Only this can hold light that hides nothing. */
        PREMULTIPLIED {
            @Override
            public float light(float[] frame, int at, int channel) {
                return frame[at + channel];
            }

            @Override
            public float alpha(float[] pixels, int at) {
                return pixels[at + 3];
            }

            @Override
            public float over(float background, int signal, int alpha) {
                return SrgbTables.light(signal) + background * (1 - alpha / 255f);
            }
        },

        /**
         * Colour is mixed with the background by alpha. Light is given the least alpha that shows it in full over
         * black.
         */
        STRAIGHT {
            @Override
            public float light(float[] frame, int at, int channel) {
                return frame[at + channel] == 0 ? 0 : frame[at + channel] / alpha(frame, at);
            }

            @Override
            public float alpha(float[] pixels, int at) {
                return Math.max(Math.max(pixels[at], pixels[at + 1]), Math.max(pixels[at + 2], pixels[at + 3]));
            }

            @Override
            public float over(float background, int signal, int alpha) {
                return background + (SrgbTables.light(signal) - background) * alpha / 255;
            }
        },

        /** Premultiplied in sRGB. It is exact over black, and its alpha is fitted to grey and white. */
        GAMMA_PREMULTIPLIED {
            @Override
            public float light(float[] frame, int at, int channel) {
                return frame[at + channel];
            }

            @Override
            public float alpha(float[] frame, int at) {
                return GammaBlending.alphaOf(frame, at) / 255f;
            }

            @Override
            public float over(float background, int signal, int alpha) {
                return GammaBlending.over(background, signal, alpha);
            }
        },

        /** The same, with at least the alpha that a straight colour needs to show in full over black. */
        GAMMA_STRAIGHT {
            @Override
            public float light(float[] frame, int at, int channel) {
                int signal = GammaBlending.signal(frame[at + channel]);
                return signal == 0 ? 0 : SrgbTables.light(Math.round(signal / alpha(frame, at)));
            }

            @Override
            public float alpha(float[] frame, int at) {
                float brightest = Math.max(frame[at], Math.max(frame[at + 1], frame[at + 2]));
                return Math.max(GammaBlending.alphaOf(frame, at), GammaBlending.signal(brightest)) / 255f;
            }

            @Override
            public float over(float background, int signal, int alpha) {
                return GammaBlending.over(background, signal * alpha / 255f, alpha);
            }
        }
    }

    /** Composited over a colour, 0xRRGGBB in sRGB. */
    record Opaque(int background) implements AlphaMode {
        public static final Opaque BLACK = new Opaque(0);

        @Override
        public float light(float[] frame, int at, int channel) {
            return frame[at + channel]
                    + SrgbTables.light((background >> (16 - 8 * channel)) & 0xFF) * (1 - frame[at + 3]);
        }

        @Override
        public float alpha(float[] frame, int at) {
            return 1;
        }

        @Override
        public float over(float ignored, int signal, int alpha) {
            return SrgbTables.light(signal);
        }
    }
}
