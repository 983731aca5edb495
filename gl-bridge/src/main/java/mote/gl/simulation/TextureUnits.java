package mote.gl.simulation;

/** The texture units of GPU particles' shaders, above the three that a material uses. */
public final class TextureUnits {
    static final int TABLES = 3;
    static final int TRANSFORMS = 4;

    /** A shader reads spawn batches or a sort order, never both. */
    static final int BATCHES = 5;

    static final int ORDER = 5;
    static final int SPACES = 6;
    static final int FIRST_COLUMN = 7;

    /** How many units are in use in all. */
    public static final int COUNT = 11;

    private TextureUnits() {}
}
