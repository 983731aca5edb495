package mote.asset;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    /** The text of a Wavefront OBJ file that reads back as this model. */
    public String toObj() {
        StringBuilder text = new StringBuilder();
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            text.append(line("v", vertex, 0, 1, 2, COLOR, COLOR + 1, COLOR + 2))
                    .append(line("vn", vertex, NORMAL, NORMAL + 1, NORMAL + 2))
                    .append(line("vt", vertex, UV, UV + 1));
        }
        for (int first = 1; first < vertexCount(); first += 3) {
            text.append(IntStream.range(first, first + 3)
                    .mapToObj(n -> n + "/" + n + "/" + n)
                    .collect(Collectors.joining(" ", "f ", "\n")));
        }
        return text.toString();
    }

    private String line(String keyword, int vertex, int... offsets) {
        return Arrays.stream(offsets)
                .mapToObj(offset -> Float.toString(get(vertex, offset)))
                .collect(Collectors.joining(" ", keyword + " ", "\n"));
    }

    /** The live array, for a shader to read. */
    public float[] array() {
        return vertices;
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
