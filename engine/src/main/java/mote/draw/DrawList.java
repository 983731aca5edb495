package mote.draw;

import java.util.List;

/**
 * One frame's commands, and the data that they read. It is valid until its builder is next used, and must not be
 * changed.
 *
 * @param vertices goes into a vertex buffer
 * @param uniforms goes into a uniform buffer
 * @param table goes into an {@link PixelFormat#RGBA32F} texture that is {@link #TABLE_WIDTH} texels wide, with nearest
 *     filtering. It has whole rows.
 */
public record DrawList(Floats vertices, Floats uniforms, Floats table, List<Command> commands) {
    public static final int TABLE_WIDTH = 256;

    /** The start of an array. */
    public interface Floats {
        float[] array();

        int length();
    }
}
