package mote.lowering.picture;

import java.nio.FloatBuffer;
import mote.asset.Triangles;
import mote.lowering.study.Vectors;
import mote.math.Vec2;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** Gives a model what Confetti's renderer cannot. */
public final class Models {
    private Models() {}

    /** With Mote's light in its vertex colours, as that falls on it when it is turned this way. */
    public static Triangles lit(Triangles model, Quaternionfc turn) {
        float[] vertices = floats(model, 1);
        Vector3f normal = new Vector3f();
        for (int at = 0; at < vertices.length; at += Triangles.STRIDE) {
            normal.set(
                            vertices[at + Triangles.NORMAL],
                            vertices[at + Triangles.NORMAL + 1],
                            vertices[at + Triangles.NORMAL + 2])
                    .rotate(turn);
            float light = 0.2f + 0.1f * normal.y + 0.7f * Math.max(normal.dot(2, 6, 3) / 7, 0);
            for (int lane = 0; lane < 3; lane++) {
                vertices[at + Triangles.COLOR + lane] = Vectors.rounded(vertices[at + Triangles.COLOR + lane] * light);
            }
        }
        return new Triangles(vertices);
    }

    /** A square metre in the XY plane, facing +Z, with the pivot at the origin. */
    public static Triangles card(Vec2 pivot) {
        FloatBuffer vertices = FloatBuffer.allocate(6 * Triangles.STRIDE);
        for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
            float u = corner & 1;
            float v = corner >> 1;
            vertices.put(new float[] {u - 0.5f - pivot.x(), v - 0.5f - pivot.y(), 0, 0, 0, 1, u, v, 1, 1, 1});
        }
        return new Triangles(vertices.array());
    }

    /** Copies of a model, turned evenly about its Y axis. */
    public static Triangles around(Triangles model, int copies) {
        float[] vertices = floats(model, copies);
        int length = model.vertexCount() * Triangles.STRIDE;
        for (int at = length; at < vertices.length; at += Triangles.STRIDE) {
            System.arraycopy(vertices, at % length, vertices, at, Triangles.STRIDE);
            int copy = at / length;
            double angle = 2 * Math.PI * copy / copies;
            for (int x : new int[] {at, at + Triangles.NORMAL}) {
                double across = vertices[x];
                double out = vertices[x + 2];
                vertices[x] = Vectors.rounded(across * StrictMath.cos(angle) + out * StrictMath.sin(angle));
                vertices[x + 2] = Vectors.rounded(out * StrictMath.cos(angle) - across * StrictMath.sin(angle));
            }
        }
        return new Triangles(vertices);
    }

    /** The average of its vertices. */
    public static Vector3f centre(Triangles model) {
        Vector3f sum = new Vector3f();
        for (int vertex = 0; vertex < model.vertexCount(); vertex++) {
            sum.add(model.get(vertex, 0), model.get(vertex, 1), model.get(vertex, 2));
        }
        return sum.div(Math.max(model.vertexCount(), 1));
    }

    /** With a back to every face. */
    public static Triangles twoSided(Triangles model) {
        float[] vertices = floats(model, 2);
        int count = model.vertexCount();
        for (int vertex = 0; vertex < count; vertex++) {
            System.arraycopy(
                    vertices,
                    vertex * Triangles.STRIDE,
                    vertices,
                    (2 * count - 1 - vertex) * Triangles.STRIDE,
                    Triangles.STRIDE);
        }
        return new Triangles(vertices);
    }

    private static float[] floats(Triangles model, int room) {
        int length = model.vertexCount() * Triangles.STRIDE;
        float[] vertices = new float[room * length];
        model.floats().get(vertices, 0, length);
        return vertices;
    }
}
