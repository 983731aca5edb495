package mote.paint;

import mote.draw.DrawList;
import org.joml.Vector3f;

/** Widens spines into triangles that face the eye, or that span a blade. There are no caps and no mitres. */
final class StripBuilder {
    private final Quads quads = new Quads();
    private final Vector3f point = new Vector3f();
    private final Vector3f incoming = new Vector3f();
    private final Vector3f outgoing = new Vector3f();
    private final Vector3f tangent = new Vector3f();
    private final Vector3f side = new Vector3f();
    private final float[] color = new float[4];

    /** The point whose outgoing direction is at hand. */
    private int outgoingFrom;

    /** The age is the seconds for which its material has been scrolling. */
    void add(Spine spine, Coat coat, int seed, float age, Sight sight, DrawList list) {
        if (spine.size() < 2) {
            return;
        }
        outgoingFrom = Integer.MIN_VALUE;
        quads.begin(coat, seed, age, false, list);
        for (int i = 0; i < spine.size(); i++) {
            if (spine.vector(i, Spine.EDGE, side).lengthSquared() == 0) {
                findSide(spine, i, sight);
                float width = spine.get(i, Spine.WIDTH);
                side.mul((coat.minimumWidth() > 0 ? Math.max(width, sight.metres(coat.minimumWidth(), point)) : width)
                        / 2);
            } else {
                // U runs from the hilt to the tip, and a narrowing blade keeps its tip.
                float kept = spine.get(i, Spine.WIDTH);
                spine.vector(i, Spine.POSITION, point).add(side.mul((1 - kept) / 2, tangent));
                side.mul(-kept / 2);
            }
            for (int lane = 0; lane < 4; lane++) {
                color[lane] = spine.get(i, Spine.COLOR + lane);
            }
            float v = spine.get(i, Spine.V);
            quads.addPair(point, side, Float.isFinite(v) ? v : 0, color, spine.get(i, Spine.DISSOLVED), list);
        }
    }

    /** Where there is no tangent the side is NaN, and the draw list leaves out the triangles that touch the point. */
    private void findSide(Spine spine, int index, Sight sight) {
        if (outgoingFrom == index - 1) {
            incoming.set(outgoing);
        } else {
            Sight.unitOrZero(segment(spine, Math.max(index - 1, 0), incoming));
        }
        Sight.unitOrZero(segment(spine, Math.min(index, spine.size() - 2), outgoing));
        outgoingFrom = index;
        if (incoming.add(outgoing, tangent).lengthSquared() < 1e-6f) {
            tangent.set(outgoing);
        }
        Sight.unitOrZero(tangent).cross(sight.towardsEye(spine.vector(index, Spine.POSITION, point), side), side);
        if (side.lengthSquared() < 1e-8f) {
            tangent.cross(0, 1, 0, side);
        }
        if (side.lengthSquared() < 1e-8f) {
            tangent.cross(1, 0, 0, side);
        }
        side.normalize();
    }

    private Vector3f segment(Spine spine, int start, Vector3f out) {
        return spine.vector(start + 1, Spine.POSITION, out).sub(spine.vector(start, Spine.POSITION, point));
    }
}
