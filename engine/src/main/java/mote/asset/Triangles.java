package mote.asset;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A model as a plain list of triangles, counter-clockwise from the front. */
public final class Triangles {
    /** Floats in a vertex: position (3), normal (3), texture coordinates (2) and colour (3). */
    public static final int STRIDE = 11;

    public static final int NORMAL = 3;
    public static final int UV = 6;
    public static final int COLOR = 8;

    private final float[] vertices;
    private final int hash;

    /** Takes the array over; the caller must not change it afterwards. */
    public Triangles(float[] vertices) {
        this.vertices = vertices;
        hash = Arrays.hashCode(vertices);
    }

    public int vertexCount() {
        return vertices.length / STRIDE;
    }

    /** One float of a vertex, by its offset within {@link #STRIDE}. */
    public float get(int vertex, int offset) {
        return vertices[vertex * STRIDE + offset];
    }

    public FloatBuffer floats() {
        return FloatBuffer.wrap(vertices).asReadOnlyBuffer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Triangles that && hash == that.hash && Arrays.equals(vertices, that.vertices);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
