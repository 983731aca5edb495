package mote.kernel.glsl;

import java.util.List;

/** An emitter's shader code, and the values that it reads. It is immutable. */
public final class EmitterShader {
    /** In vectors of four. OpenGL guarantees room for 1024 in a uniform block, and drawing adds a few. */
    public static final int MAX_VALUES = 1000;

    static final String USES_SPAWN_INDEX = "// Uses the spawn index.";

    /** A uniform that holds one of the positions that the game supplies. */
    record Provided(int slot, int handle) {}

    /** Gives the components of those positions, by handle. */
    public interface Providers {
        float parameter(int handle, int component);
    }

    private final String source;
    private final int[] values;
    private final List<float[]> tables;
    final List<Provided> provided;

    private final float neighborRadius;

    EmitterShader(String source, int[] values, List<float[]> tables, List<Provided> provided, float neighborRadius) {
        this.neighborRadius = neighborRadius;
        this.source = source;
        this.values = values;
        this.tables = tables;
        this.provided = provided;
    }

    public String source() {
        return source;
    }

    /** Whether the code depends on which particles were spawned in the same step. */
    public boolean usesSpawnIndex() {
        return source.contains(USES_SPAWN_INDEX);
    }

    /** Returns the distance in metres within which its particles affect each other, or 0 if they do not. */
    public float neighborRadius() {
        return neighborRadius;
    }

    /** Returns the bits of the uniform block, four words per value. */
    public int[] values() {
        return values;
    }

    /**
     * Returns the tables that the shader reads, concatenated, as one texture. An unchanged table is the same array
     * instance.
     */
    public List<float[]> tables() {
        return tables;
    }

    /** Returns a copy with the current values of the game's positions, or this if none has changed. */
    public EmitterShader withProvidedValues(Providers providers) {
        int[] moved = null;
        for (int i = 0; i < provided.size(); i++) {
            for (int component = 0; component < 3; component++) {
                int word = 4 * provided.get(i).slot() + component;
                int bits = Float.floatToRawIntBits(
                        providers.parameter(provided.get(i).handle(), component));
                if (values[word] != bits) {
                    moved = moved == null ? values.clone() : moved;
                    moved[word] = bits;
                }
            }
        }
        return moved == null ? this : new EmitterShader(source, moved, tables, provided, neighborRadius);
    }
}
