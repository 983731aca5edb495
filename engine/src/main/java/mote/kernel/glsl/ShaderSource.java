package mote.kernel.glsl;

import java.util.List;

/** An emitter's shader code, and the numbers that it reads. Nothing in it changes once it is made. */
public final class ShaderSource {
    /** Vectors of four. OpenGL promises a uniform block room for 1024, and drawing adds a few. */
    public static final int MAX_VALUES = 1000;

    static final String COUNTS_BIRTHS = "// Counts each step's births.";

    /** A value that follows one of the points that the game supplies. */
    record Provided(int slot, int handle) {}

    /** The lanes of those points, by handle. */
    public interface Providers {
        float parameter(int handle, int lane);
    }

    private final String source;
    private final int[] values;
    private final List<float[]> tables;
    final List<Provided> provided;

    private final float reach;

    ShaderSource(String source, int[] values, List<float[]> tables, List<Provided> provided, float reach) {
        this.reach = reach;
        this.source = source;
        this.values = values;
        this.tables = tables;
        this.provided = provided;
    }

    public String source() {
        return source;
    }

    /** Whether it matters which particles were born in one step together. */
    public boolean countsBirths() {
        return source.contains(COUNTS_BIRTHS);
    }

    /** Metres within which its particles affect each other; 0 if they do not. */
    public float reach() {
        return reach;
    }

    /** The bits of the uniform block, four words to a value. */
    public int[] values() {
        return values;
    }

    /** What the shader reads, end to end, as one texture. An unchanged table is the very same array. */
    public List<float[]> tables() {
        return tables;
    }

    /** With the game's points where they are now; itself if none has moved. */
    public ShaderSource following(Providers providers) {
        int[] moved = null;
        for (int i = 0; i < provided.size(); i++) {
            for (int lane = 0; lane < 3; lane++) {
                int word = 4 * provided.get(i).slot() + lane;
                int bits = Float.floatToRawIntBits(
                        providers.parameter(provided.get(i).handle(), lane));
                if (values[word] != bits) {
                    moved = moved == null ? values.clone() : moved;
                    moved[word] = bits;
                }
            }
        }
        return moved == null ? this : new ShaderSource(source, moved, tables, provided, reach);
    }
}
