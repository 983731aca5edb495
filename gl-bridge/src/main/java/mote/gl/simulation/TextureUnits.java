package mote.gl.simulation;

/** The texture units of GPU particles' shaders, above those that a draw call of one primitive uses. */
final class TextureUnits {
    static final int TABLES = 13;
    static final int TRANSFORMS = 14;

    /** A shader reads spawn batches or a sort order, never both. */
    static final int BATCHES = 15;

    static final int ORDER = 15;
    static final int SPACES = 16;
    static final int FIRST_COLUMN = 17;

    private TextureUnits() {}
}
