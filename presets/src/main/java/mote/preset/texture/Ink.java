package mote.preset.texture;

/** An sRGB colour and its opacity. Each is clamped to 0..1 when it is stored. */
record Ink(double red, double green, double blue, double alpha) {
    static final Ink CLEAR = white(0);

    static Ink white(double alpha) {
        return grey(1, alpha);
    }

    static Ink grey(double shade, double alpha) {
        return new Ink(shade, shade, shade, alpha);
    }
}
