package mote.interop.confetti.asset;

import java.nio.FloatBuffer;
import mote.base.math.HueShift;
import mote.base.math.Vec2;
import mote.interop.confetti.analysis.JomlConversions;
import mote.model.asset.TriangleMesh;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** Bakes into a mesh what Confetti's renderer cannot do. */
public final class MeshBaker {
    private MeshBaker() {}

    /** Returns the mesh with Mote's lighting in its vertex colours, for a given rotation. */
    public static TriangleMesh lit(TriangleMesh model, Quaternionfc turn) {
        float[] vertices = floats(model, 1);
        Vector3f normal = new Vector3f();
        for (int at = 0; at < vertices.length; at += TriangleMesh.STRIDE) {
            normal.set(
                            vertices[at + TriangleMesh.NORMAL],
                            vertices[at + TriangleMesh.NORMAL + 1],
                            vertices[at + TriangleMesh.NORMAL + 2])
                    .rotate(turn);
            float light = 0.2f + 0.1f * normal.y + 0.7f * Math.max(normal.dot(2, 6, 3) / 7, 0);
            for (int component = 0; component < 3; component++) {
                vertices[at + TriangleMesh.COLOR + component] =
                        JomlConversions.rounded(vertices[at + TriangleMesh.COLOR + component] * light);
            }
        }
        return new TriangleMesh(vertices);
    }

    /** Returns the mesh with the hue of its vertex colours turned by some degrees. */
    public static TriangleMesh hueShifted(TriangleMesh model, float degrees) {
        if (degrees == 0) {
            return model;
        }
        float[] vertices = floats(model, 1);
        float[] color = new float[3];
        for (int at = TriangleMesh.COLOR; at < vertices.length; at += TriangleMesh.STRIDE) {
            System.arraycopy(vertices, at, color, 0, 3);
            HueShift.apply(color, degrees);
            System.arraycopy(color, 0, vertices, at, 3);
        }
        return new TriangleMesh(vertices);
    }

    /** A square metre in the XY plane, facing +Z, with the pivot at the origin. */
    public static TriangleMesh quad(Vec2 pivot) {
        FloatBuffer vertices = FloatBuffer.allocate(6 * TriangleMesh.STRIDE);
        for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
            float u = corner & 1;
            float v = corner >> 1;
            vertices.put(new float[] {u - 0.5f - pivot.x(), v - 0.5f - pivot.y(), 0, 0, 0, 1, u, v, 1, 1, 1});
        }
        return new TriangleMesh(vertices.array());
    }

    /** Returns copies of a mesh, rotated evenly about its Y axis. */
    public static TriangleMesh around(TriangleMesh model, int copies) {
        float[] vertices = floats(model, copies);
        int length = model.vertexCount() * TriangleMesh.STRIDE;
        for (int at = length; at < vertices.length; at += TriangleMesh.STRIDE) {
            System.arraycopy(vertices, at % length, vertices, at, TriangleMesh.STRIDE);
            int copy = at / length;
            double angle = 2 * Math.PI * copy / copies;
            for (int x : new int[] {at, at + TriangleMesh.NORMAL}) {
                double across = vertices[x];
                double out = vertices[x + 2];
                vertices[x] = JomlConversions.rounded(across * StrictMath.cos(angle) + out * StrictMath.sin(angle));
                vertices[x + 2] = JomlConversions.rounded(out * StrictMath.cos(angle) - across * StrictMath.sin(angle));
            }
        }
        return new TriangleMesh(vertices);
    }

    /** The average of its vertices. */
    public static Vector3f centre(TriangleMesh model) {
        Vector3f sum = new Vector3f();
        for (int vertex = 0; vertex < model.vertexCount(); vertex++) {
            sum.add(model.get(vertex, 0), model.get(vertex, 1), model.get(vertex, 2));
        }
        return sum.div(Math.max(model.vertexCount(), 1));
    }

    /** Returns the mesh with a back to every face. */
    public static TriangleMesh twoSided(TriangleMesh model) {
        float[] vertices = floats(model, 2);
        int count = model.vertexCount();
        for (int vertex = 0; vertex < count; vertex++) {
            System.arraycopy(
                    vertices,
                    vertex * TriangleMesh.STRIDE,
                    vertices,
                    (2 * count - 1 - vertex) * TriangleMesh.STRIDE,
                    TriangleMesh.STRIDE);
        }
        return new TriangleMesh(vertices);
    }

    private static float[] floats(TriangleMesh model, int copies) {
        int length = model.vertexCount() * TriangleMesh.STRIDE;
        float[] vertices = new float[copies * length];
        model.floats().get(vertices, 0, length);
        return vertices;
    }
}
