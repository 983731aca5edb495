package mote.render.pass;

import mote.draw.Blend;

/** The values of OpenGL that draw lists hold. */
final class GlConstants {
    static final int TRIANGLES = 4;
    static final int TRIANGLE_STRIP = 5;
    static final int CLOCKWISE = 0x900;
    static final int COUNTER_CLOCKWISE = 0x901;
    static final int LESS_OR_EQUAL = 0x203;
    static final int GREATER_OR_EQUAL = 0x206;
    static final int ALWAYS = 0x207;
    static final int NEAREST = 0x2600;
    static final int LINEAR = 0x2601;
    static final int TRILINEAR = 0x2703;
    static final int REPEAT = 0x2901;
    static final int CLAMP = 0x812F;

    private static final int ZERO = 0;
    private static final int ONE = 1;
    private static final int SOURCE_COLOR = 0x300;
    private static final int ONE_MINUS_SOURCE_ALPHA = 0x303;

    static final Blend ADD = new Blend(ONE, ONE, ONE, ONE);
    static final Blend MULTIPLY = new Blend(ZERO, SOURCE_COLOR, ZERO, ONE);
    static final Blend PREMULTIPLIED = new Blend(ONE, ONE_MINUS_SOURCE_ALPHA, ONE, ONE_MINUS_SOURCE_ALPHA);

    /** The same, into a target whose alpha is the fraction of the background that still shows. */
    static final Blend PREMULTIPLIED_TRANSMITTANCE =
            new Blend(ONE, ONE_MINUS_SOURCE_ALPHA, ZERO, ONE_MINUS_SOURCE_ALPHA);

    private GlConstants() {}
}
