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
 * @param lights the particles that are point lights, for the host's own scene, with those that matter most first. Each
 *     has {@link #LIGHT_FLOATS} floats: x, y and z in the world, its range in metres, linear red, green and blue, and
 *     its importance. At a distance d a white surface that faces it shows its colour times (1 − (d / range)⁴)² / (1 +
 *     d²).
 */
public record DrawList(Floats vertices, Floats uniforms, Floats table, Floats lights, List<Command> commands) {
    public static final int TABLE_WIDTH = 256;
    public static final int LIGHT_FLOATS = 8;
    public static final int MAX_LIGHTS = 16;

    /** The start of an array. */
    public interface Floats {
        float[] array();

        int length();
    }
}
