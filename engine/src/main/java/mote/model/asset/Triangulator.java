package mote.model.asset;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import mote.spi.Vec3;
import org.joml.Vector3d;

/** Splits the polygons of one model into triangles. A convex one becomes a fan, and any other has its ears clipped. */
final class Triangulator {
    /** About a second's work, and enough for a few concave faces of the greatest size that a file may have. */
    private static final long MAX_TESTS = 200_000_000;

    private long tests;

    /** The corners' indices, three for each triangle, wound as the polygon is. */
    int[] split(List<Vec3> corners) throws IOException {
        int count = corners.size();
        int[] triangles = new int[3 * Math.max(count - 2, 0)];
        Outline outline = new Outline(corners);
        // Clipping the second corner of a convex polygon, again and again, makes a fan about the first.
        int tip = 1;
        for (int made = 0, tried = 0; made < triangles.length; ) {
            // A polygon that crosses itself may have no ear left.
            if (tried < count - made / 3 && !isEar(outline, tip)) {
                tried++;
            } else {
                triangles[made++] = outline.previous[tip];
                triangles[made++] = tip;
                triangles[made++] = outline.next[tip];
                outline.remove(tip);
                tried = 0;
            }
            tip = outline.next[tip];
        }
        return triangles;
    }

    private boolean isEar(Outline outline, int tip) throws IOException {
        if (outline.reflex.isEmpty()) {
            return true;
        } else if (++tests > MAX_TESTS) {
            throw new IOException("its concave faces have too many corners; triangulate it when you export it");
        } else if (outline.reflex.get(tip)) {
            return false;
        }
        for (int other = outline.reflex.nextSetBit(0); other >= 0; other = outline.reflex.nextSetBit(other + 1)) {
            tests++;
            if (outline.encloses(outline.previous[tip], tip, outline.next[tip], other)) {
                return false;
            }
        }
        return true;
    }

    /** What is left of a polygon, seen from the side on which it runs counter-clockwise. */
    private static final class Outline {
        final int[] previous;
        final int[] next;
        final BitSet reflex = new BitSet();
        private final double[] x;
        private final double[] y;

        Outline(List<Vec3> corners) {
            int count = corners.size();
            previous = new int[count];
            next = new int[count];
            x = new double[count];
            y = new double[count];
            Vector3d normal = new Vector3d();
            for (int i = 0; i < count; i++) {
                previous[i] = (i + count - 1) % count;
                next[i] = (i + 1) % count;
                normal.add(offset(corners, i).cross(offset(corners, next[i])));
            }
            int axis = normal.maxComponent();
            for (int i = 0; i < count; i++) {
                Vector3d point = offset(corners, i);
                x[i] = point.get((axis + 1) % 3) * Math.signum(normal.get(axis));
                y[i] = point.get((axis + 2) % 3);
            }
            for (int i = 0; i < count; i++) {
                reflex.set(i, isReflex(i));
            }
        }

        void remove(int corner) {
            int before = previous[corner];
            int after = next[corner];
            next[before] = after;
            previous[after] = before;
            reflex.clear(corner);
            for (int neighbor : new int[] {before, after}) {
                reflex.set(neighbor, reflex.get(neighbor) && isReflex(neighbor));
            }
        }

        /** A point at one of the triangle's own corners is outside: a bridge to a hole passes its ends twice. */
        boolean encloses(int a, int b, int c, int point) {
            return turn(a, b, point) >= 0
                    && turn(b, c, point) >= 0
                    && turn(c, a, point) >= 0
                    && !coincide(a, point)
                    && !coincide(b, point)
                    && !coincide(c, point);
        }

        private boolean isReflex(int corner) {
            return turn(previous[corner], corner, next[corner]) < 0;
        }

        private boolean coincide(int a, int b) {
            return x[a] == x[b] && y[a] == y[b];
        }

        /** Positive if the path from a through b to c turns left. */
        private double turn(int a, int b, int c) {
            return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
        }

        private static Vector3d offset(List<Vec3> corners, int index) {
            Vec3 from = corners.getFirst();
            Vec3 to = corners.get(index);
            return new Vector3d(to.x(), to.y(), to.z()).sub(from.x(), from.y(), from.z());
        }
    }
}
