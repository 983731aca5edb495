package mote.model.asset;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** A model as a plain list of triangles, counter-clockwise from the front. */
public final class TriangleMesh {
    /** Floats in a vertex: position (3), normal (3), texture coordinates (2) and colour (3). */
    public static final int STRIDE = 11;

    public static final int NORMAL = 3;
    public static final int UV = 6;
    public static final int COLOR = 8;

    /** The triangle limit, which is 66 MB once decoded. */
    private static final int MAX_COUNT = 500_000;

    private final float[] vertices;
    private final @Nullable ModelMaterial material;
    private final @Nullable ModelRig rig;
    private final int hash;

    /** Takes ownership of the array; the caller must not change it afterwards. */
    public TriangleMesh(float[] vertices) {
        this(vertices, null);
    }

    public TriangleMesh(float[] vertices, @Nullable ModelMaterial material) {
        this(vertices, material, null);
    }

    public TriangleMesh(float[] vertices, @Nullable ModelMaterial material, @Nullable ModelRig rig) {
        this.rig = rig;
        this.vertices = vertices;
        this.material = material;
        hash = Arrays.hashCode(vertices);
    }

    /** Refuses a model of too many triangles, with a message for the user. */
    public static void checkCount(long triangles) throws IOException {
        if (triangles > MAX_COUNT) {
            throw new IOException(String.format(Locale.ROOT, "it has more than %,d triangles", MAX_COUNT));
        }
    }

    /** Returns a vertex's normal if it has a direction, or else its face's normal, or else up. */
    public static Vec3 unitNormal(Vec3 vertexNormal, Vec3 faceNormal) {
        Vec3 normal = hasDirection(vertexNormal) ? vertexNormal : faceNormal;
        if (!hasDirection(normal)) {
            return new Vec3(0, 1, 0);
        }
        // A unit normal is left unchanged, so that an exported model reads back exactly.
        return Math.abs(normal.length() - 1) < 1e-6f ? normal : normal.unit();
    }

    private static boolean hasDirection(Vec3 vector) {
        return vector.length() > 0 && Float.isFinite(vector.length());
    }

    /** Returns null if its file gives it neither texture nor colour. */
    public @Nullable ModelMaterial material() {
        return material;
    }

    /** Returns null if its file has no nodes. Its own vertices are those of the rest pose. */
    public @Nullable ModelRig rig() {
        return rig;
    }

    /** Returns its size in memory, including its material and its rig. */
    public long byteCount() {
        long own = (long) Float.BYTES * vertices.length + (rig == null ? 0 : rig.byteCount());
        return material == null
                ? own
                : own
                        + material.mesh().byteCount()
                        + (material.texture() == null ? 0 : material.texture().byteCount());
    }

    public int vertexCount() {
        return vertices.length / STRIDE;
    }

    /** One float of a vertex, by its offset within {@link #STRIDE}. */
    public float get(int vertex, int offset) {
        return vertices[vertex * STRIDE + offset];
    }

    /** Returns the internal array, for a shader to read. */
    public float[] array() {
        return vertices;
    }

    public FloatBuffer floats() {
        return FloatBuffer.wrap(vertices).asReadOnlyBuffer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TriangleMesh that
                && hash == that.hash
                && Arrays.equals(vertices, that.vertices)
                && Objects.equals(material, that.material)
                && Objects.equals(rig, that.rig);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
