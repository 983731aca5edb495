package mote.simulation.particle;

import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Picks triangles of a mesh that moves, by their areas in the pose that it first has. Threads may share it. */
public final class MeshSampler {
    private final int[] triangles;
    private final Vertices vertices;
    private volatile float @Nullable [] cumulativeAreas;

    /** Where a mesh's vertices are now. */
    public interface Vertices {
        /** Writes x, y and z in the world. */
        void position(int vertex, float[] out);
    }

    /** The array has three vertices for each of at least one triangle, and must not be changed afterwards. */
    public MeshSampler(int[] triangles, Vertices vertices) {
        this.triangles = triangles;
        this.vertices = vertices;
    }

    /** Writes the three corners of the triangle that a number from 0 to 1 picks. */
    public void pick(float choice, float[][] corners) {
        float[] areas = cumulativeAreas;
        if (areas == null) {
            areas = measure();
        }
        int found = Arrays.binarySearch(areas, choice * areas[areas.length - 1]);
        load(Math.min(found < 0 ? -found - 1 : found, areas.length - 1), corners);
    }

    /** Writes a triangle's normal, with a length of twice its area. */
    public static Vector3f normalOf(float[][] corners, Vector3f out) {
        float[] a = corners[0];
        float[] b = corners[1];
        float[] c = corners[2];
        return out.set(b[0] - a[0], b[1] - a[1], b[2] - a[2]).cross(c[0] - a[0], c[1] - a[1], c[2] - a[2]);
    }

    private synchronized float[] measure() {
        float[] areas = cumulativeAreas;
        if (areas != null) {
            return areas;
        }
        areas = new float[triangles.length / 3];
        float[][] corners = new float[3][3];
        Vector3f normal = new Vector3f();
        double total = 0;
        for (int triangle = 0; triangle < areas.length; triangle++) {
            load(triangle, corners);
            total += normalOf(corners, normal).length();
            areas[triangle] = (float) total;
        }
        // A character that appears by growing from nothing is measured once it has a size.
        cumulativeAreas = total > 0 ? areas : null;
        return areas;
    }

    private void load(int triangle, float[][] corners) {
        for (int corner = 0; corner < 3; corner++) {
            vertices.position(triangles[3 * triangle + corner], corners[corner]);
        }
    }
}
