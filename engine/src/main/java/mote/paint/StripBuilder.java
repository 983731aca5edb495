package mote.paint;

import mote.draw.DrawList;
import mote.draw.Primitive;
import mote.draw.Viewpoint;
import mote.path.Polyline;
import mote.spi.Vec3;
import org.joml.Vector3f;

/** Widens paths into triangles that face the eye. There are no caps and no mitres. */
final class StripBuilder {
    private static final int STRIDE = Primitive.Strips.STRIDE;

    private final Vector3f point = new Vector3f();
    private final Vector3f incoming = new Vector3f();
    private final Vector3f outgoing = new Vector3f();
    private final Vector3f tangent = new Vector3f();
    private final Vector3f side = new Vector3f();
    /** The last point's left and right vertices, then this one's. */
    private final float[] quad = new float[4 * STRIDE];

    private final float[] triangles = new float[6 * STRIDE];

    void add(Polyline path, Wardrobe.PathOutfit outfit, Viewpoint viewpoint, DrawList list) {
        if (path.size() < 2) {
            return;
        }
        list.begin(outfit.strips());
        float total = 0;
        for (int i = 1; i < path.size(); i++) {
            total += segment(path, i - 1, outgoing).length();
        }
        float travelled = 0;
        for (int i = 0; i < path.size(); i++) {
            travelled += i == 0 ? 0 : segment(path, i - 1, incoming).length();
            float thickness = path.get(i, Polyline.THICKNESS);
            float v = travelled / (outfit.repeat() == null ? total : thickness * outfit.repeat());
            findSide(path, i, viewpoint);
            System.arraycopy(quad, 2 * STRIDE, quad, 0, 2 * STRIDE);
            writeVertex(path, i, thickness / 2, 0, Float.isFinite(v) ? v : 0, 2 * STRIDE);
            writeVertex(path, i, -thickness / 2, 1, Float.isFinite(v) ? v : 0, 3 * STRIDE);
            if (i > 0) {
                System.arraycopy(quad, 0, triangles, 0, 3 * STRIDE);
                System.arraycopy(quad, STRIDE, triangles, 3 * STRIDE, 3 * STRIDE);
                list.add(triangles, triangles.length);
            }
        }
    }

    /** Where there is no tangent the side is NaN, and the draw list leaves out the triangles that touch the point. */
    private void findSide(Polyline path, int index, Viewpoint viewpoint) {
        int last = path.size() - 1;
        unitOrZero(segment(path, Math.max(index - 1, 0), incoming));
        unitOrZero(segment(path, Math.min(index, last - 1), outgoing));
        if (incoming.add(outgoing, tangent).lengthSquared() < 1e-6f) {
            tangent.set(outgoing);
        }
        unitOrZero(tangent);
        position(path, index, point);
        if (viewpoint.orthographic()) {
            // Every point is seen from the direction that the target is.
            point.set(
                    viewpoint.target().x(),
                    viewpoint.target().y(),
                    viewpoint.target().z());
        }
        Vec3 eye = viewpoint.eye();
        tangent.cross(unitOrZero(side.set(eye.x(), eye.y(), eye.z()).sub(point)), side);
        if (side.lengthSquared() < 1e-8f) {
            tangent.cross(0, 1, 0, side);
        }
        if (side.lengthSquared() < 1e-8f) {
            tangent.cross(1, 0, 0, side);
        }
        side.normalize();
    }

    private void writeVertex(Polyline path, int index, float offset, float u, float v, int at) {
        quad[at] = point.x + side.x * offset;
        quad[at + 1] = point.y + side.y * offset;
        quad[at + 2] = point.z + side.z * offset;
        quad[at + 3] = u;
        quad[at + 4] = v;
        for (int lane = 0; lane < 4; lane++) {
            quad[at + 5 + lane] = path.get(index, Polyline.COLOR + lane);
        }
    }

    private Vector3f segment(Polyline path, int start, Vector3f out) {
        return position(path, start + 1, out).sub(position(path, start, point));
    }

    private static Vector3f position(Polyline path, int index, Vector3f out) {
        return out.set(
                path.get(index, Polyline.POSITION),
                path.get(index, Polyline.POSITION + 1),
                path.get(index, Polyline.POSITION + 2));
    }

    private static Vector3f unitOrZero(Vector3f vector) {
        return vector.lengthSquared() < 1e-12f ? vector.zero() : vector.normalize();
    }
}
