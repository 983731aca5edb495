package mote.bake;

/** How light and opacity are stored in a pixel's four channels. Colour is always sRGB, and alpha linear. */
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
