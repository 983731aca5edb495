package mote.render.element;

/**
 * The offsets of the floats in an element: a sprite, a point of a strip or a mesh. All have the same size, five
 * vectors, so that sprites and strips can share a draw call.
 */
public final class Element {
    public static final int STRIDE = 20;

    public static final int POSITION = 0;

    /** The index of its run times {@link #FLAG_RANGE}, plus its flags. */
    public static final int TAG = 3;

    public static final int COLOR = 4;

    /** A sprite's width and height, a point's width, or a mesh's scale. */
    public static final int SIZE = 8;

    /**
     * A sprite's velocity or, if it has an axis, the x, y and z of that axis's rotation, whose w is not negative. A
     * point's tangent or, on a blade, the vector from its hilt to its tip. The four floats of a mesh's quaternion.
     */
    public static final int DIRECTION = 12;

    /** For a material: its age in seconds, a random fraction, and the fraction of its life or of its path. */
    public static final int AGE = 16;

    public static final int VARIATION = 17;
    public static final int LIFE = 18;

    /** The tangent of half of a sprite's roll, counter-clockwise. A shader finds the angle far sooner than the CPU. */
    public static final int ROLL = 10;

    public static final int FRAME = 11;
    public static final int NEXT_FRAME = 15;
    public static final int FRAME_BLEND = 19;

    /** A point's texture coordinate along its strip. */
    public static final int V = 9;

    /** The U between which a mesh is drawn. */
    public static final int TAIL = 11;

    public static final int HEAD = 19;

    /** The flags. The first two mirror the texture. */
    public static final int FLIP_U = 1;

    public static final int FLIP_V = 2;
    public static final int LAST_POINT = 4;
    public static final int BLADE = 8;
    public static final int FLAG_RANGE = 16;

    private Element() {}
}
