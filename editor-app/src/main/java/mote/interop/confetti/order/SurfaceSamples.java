package mote.interop.confetti.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mote.interop.confetti.asset.MeshBaker;
import mote.model.asset.TriangleMesh;
import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Points spread evenly over a model, each with the area that it stands for. */
final class SurfaceSamples {
    static final int POINTS = 256;

    /** The increments of a three-dimensional low-discrepancy sequence. */
    private static final double[] STEPS = {0.8191725134, 0.6710436067, 0.5497004779};

    private final List<Vector3fc> points = new ArrayList<>();
    private final List<Vector3fc> normals = new ArrayList<>();
    private final Vector3f centre;
    private final float area;

    SurfaceSamples(TriangleMesh model) {
        double[] sums = new double[model.vertexCount() / 3];
        double sum = 0;
        for (int face = 0; face < sums.length; face++) {
            sum += normal(model, face).length() / 2;
            sums[face] = sum;
        }
        area = (float) sum;
        centre = MeshBaker.centre(model);
        for (int i = 1; i <= POINTS && sum > 0; i++) {
            int found = Arrays.binarySearch(sums, i * STEPS[0] % 1 * sum);
            int face = Math.min(found < 0 ? -found - 1 : found, sums.length - 1);
            Vector3f edge = corner(model, 3 * face + 1).lerp(corner(model, 3 * face + 2), (float) (i * STEPS[1] % 1));
            points.add(corner(model, 3 * face).lerp(edge, (float) Math.sqrt(i * STEPS[2] % 1)));
            normals.add(normal(model, face).normalize());
        }
    }

    Vector3f centre(Matrix4fc transform) {
        return transform.transformPosition(centre, new Vector3f());
    }

    /**
     * What the camera sees of the mesh, in a limited number of patches. The transform leads to a space with the camera
     * at its origin.
     */
    List<ScreenPatch> visiblePatches(Matrix4fc transform, int max, boolean twoSided, float opacity) {
        int count = Math.min(max, points.size());
        Matrix3f areas = transform.cofactor3x3(new Matrix3f());
        List<ScreenPatch> patches = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Vector3f place = transform.transformPosition(points.get(i), new Vector3f());
            float facing = -areas.transform(normals.get(i), new Vector3f()).dot(place) / place.length();
            if (facing > 0 || twoSided) {
                patches.add(ScreenPatch.facingCamera(place, Math.abs(facing) * area / count, opacity));
            }
        }
        return patches;
    }

    private static Vector3f normal(TriangleMesh model, int face) {
        Vector3f first = corner(model, 3 * face);
        return corner(model, 3 * face + 1)
                .sub(first)
                .cross(corner(model, 3 * face + 2).sub(first));
    }

    private static Vector3f corner(TriangleMesh model, int vertex) {
        return new Vector3f(model.get(vertex, 0), model.get(vertex, 1), model.get(vertex, 2));
    }
}
