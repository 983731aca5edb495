package mote.stage;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** A bounding volume hierarchy of triangles, for sweeping spheres against their fronts. Threads may share it. */
final class TriangleTree {
    private static final int LEAF_SIZE = 4;
    private static final int CELLS_PER_AXIS = 1024;
    private static final float EPSILON = 1e-9f;

    /** Nine floats for each triangle. */
    private final float[] corners;

    /** The triangles along a Morton curve, so that each leaf holds neighbours. */
    private final int[] order;

    /** A complete binary tree from node 1 on. Each node has the least and then the greatest x, y and z. */
    private final float[] boxes;

    private final int firstLeaf;

    /** It keeps the array. */
    TriangleTree(float[] corners) {
        this.corners = corners;
        int count = corners.length / 9;
        firstLeaf = Integer.highestOneBit(2 * Math.max(Math.ceilDiv(count, LEAF_SIZE), 1) - 1);
        boxes = new float[12 * firstLeaf];
        order = IntStream.range(0, count).toArray();
        refit();
        long[] keys = IntStream.range(0, count)
                .mapToLong(triangle -> mortonCode(triangle) << 32 | triangle)
                .sorted()
                .toArray();
        Arrays.setAll(order, i -> (int) keys[i]);
        refit();
    }

    /** Call it after the corners have moved. */
    void refit() {
        for (int node = 2 * firstLeaf - 1; node > 0; node--) {
            for (int axis = 0; axis < 3; axis++) {
                float min = Float.POSITIVE_INFINITY;
                float max = Float.NEGATIVE_INFINITY;
                for (int child = 2 * node; node < firstLeaf && child < 2 * node + 2; child++) {
                    min = Math.min(min, boxes[6 * child + axis]);
                    max = Math.max(max, boxes[6 * child + 3 + axis]);
                }
                for (int i = firstIn(node); node >= firstLeaf && i < firstIn(node + 1); i++) {
                    for (int at = 9 * order[i] + axis; at < 9 * order[i] + 9; at += 3) {
                        min = Math.min(min, corners[at]);
                        max = Math.max(max, corners[at]);
                    }
                }
                boxes[6 * node + axis] = min;
                boxes[6 * node + 3 + axis] = max;
            }
        }
    }

    /**
     * Returns the fraction of the move at the first hit and writes its normal, if that is below a limit; else the
     * limit.
     */
    float sweep(Vector3fc from, Vector3fc move, float radius, float limit, Vector3f normal) {
        return sweep(1, from, move, radius, limit, normal);
    }

    private float sweep(int node, Vector3fc from, Vector3fc move, float radius, float limit, Vector3f normal) {
        for (int axis = 0; axis < 3; axis++) {
            if (from.get(axis) + Math.max(move.get(axis), 0) + radius < boxes[6 * node + axis]
                    || from.get(axis) + Math.min(move.get(axis), 0) - radius > boxes[6 * node + 3 + axis]) {
                return limit;
            }
        }
        if (node < firstLeaf) {
            return sweep(2 * node + 1, from, move, radius, sweep(2 * node, from, move, radius, limit, normal), normal);
        }
        float earliest = limit;
        for (int i = firstIn(node); i < firstIn(node + 1); i++) {
            earliest = sweepTriangle(9 * order[i], from, move, radius, earliest, normal);
        }
        return earliest;
    }

    private float sweepTriangle(int at, Vector3fc from, Vector3fc move, float radius, float limit, Vector3f normal) {
        Vector3f a = cornerAt(at);
        Vector3f b = cornerAt(at + 3);
        Vector3f c = cornerAt(at + 6);
        Vector3f outward = new Vector3f(b).sub(a).cross(new Vector3f(c).sub(a));
        if (!(outward.dot(move) < 0) || outward.dot(new Vector3f(from).sub(a)) < 0) {
            return limit;
        }
        float fraction = Intersectionf.intersectRayTriangleFront(from, move, a, b, c, 0);
        fraction = fraction < 0 ? limit : fraction;
        Vector4f touch = new Vector4f();
        if (radius > 0
                && Intersectionf.intersectSweptSphereTriangle(
                                from.x(), from.y(), from.z(), radius, move.x(), move.y(), move.z(), a.x, a.y, a.z, b.x,
                                b.y, b.z, c.x, c.y, c.z, EPSILON, 1, touch)
                        != 0) {
            // A particle that has grown into the surface hits it at once.
            Vector3f away = new Vector3f(move).mul(touch.w).add(from).sub(touch.x, touch.y, touch.z);
            if (away.dot(move) < 0) {
                fraction = Math.max(touch.w, 0);
                outward = away;
            }
        }
        if (fraction < limit) {
            outward.normalize(normal);
        }
        return Math.min(fraction, limit);
    }

    private Vector3f cornerAt(int at) {
        return new Vector3f(corners[at], corners[at + 1], corners[at + 2]);
    }

    /** Returns where a leaf's triangles start in the order. */
    private int firstIn(int leaf) {
        return Math.min((leaf - firstLeaf) * LEAF_SIZE, order.length);
    }

    private long mortonCode(int triangle) {
        long code = 0;
        for (int axis = 0; axis < 3; axis++) {
            float fraction = (corners[9 * triangle + axis] - boxes[6 + axis]) / (boxes[9 + axis] - boxes[6 + axis]);
            code |= Long.expand(
                    Math.clamp((long) (fraction * CELLS_PER_AXIS), 0, CELLS_PER_AXIS - 1), 0x9249249L << axis);
        }
        return code;
    }
}
