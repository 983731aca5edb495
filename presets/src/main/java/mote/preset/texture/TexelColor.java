package mote.preset.texture;

/** An sRGB colour and its opacity. Each is clamped to 0..1 when it is stored. */
record TexelColor(double red, double green, double blue, double alpha) {
    static final TexelColor CLEAR = white(0);

    static TexelColor white(double alpha) {
        return gray(1, alpha);
    }

    static TexelColor gray(double shade, double alpha) {
        return new TexelColor(shade, shade, shade, alpha);
    }
}
