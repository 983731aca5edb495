package mote.gl.simulation;

/** The texture units of GPU particles' shaders, above those that a draw call of one primitive uses. */
final class TextureUnits {
    static final int TABLES = 5;
    static final int TRANSFORMS = 6;

    /** A shader reads spawn batches or a sort order, never both. */
    static final int BATCHES = 7;

    static final int ORDER = 7;
    static final int SPACES = 8;
    static final int FIRST_COLUMN = 9;

    private TextureUnits() {}
}
