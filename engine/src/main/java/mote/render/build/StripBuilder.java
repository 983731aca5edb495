package mote.render.build;

import mote.render.drawlist.DrawList;
import org.joml.Vector3f;

/**
 * Expands centre lines into triangles that face the camera, or that span a trail's blade, the segment that it sweeps as
 * a sword does. There are no caps and no mitres.
 */
final class StripBuilder {
    private final QuadWriter quadWriter = new QuadWriter();
    private final Vector3f point = new Vector3f();
    private final Vector3f incoming = new Vector3f();
    private final Vector3f outgoing = new Vector3f();
    private final Vector3f tangent = new Vector3f();
    private final Vector3f side = new Vector3f();
    private final float[] color = new float[4];

    /** The point whose outgoing direction was computed last. */
    private int outgoingFrom;

    /** The age is how many seconds its material has been scrolling. */
    void add(StripCenterLine centerLine, MaterialBinding binding, int seed, float age, CameraView view, DrawList list) {
        if (centerLine.size() < 2) {
            return;
        }
        outgoingFrom = Integer.MIN_VALUE;
        quadWriter.begin(binding, seed, age, false, list);
        for (int i = 0; i < centerLine.size(); i++) {
            if (centerLine.vector(i, StripCenterLine.EDGE, side).lengthSquared() == 0) {
                findSide(centerLine, i, view);
                float width = centerLine.get(i, StripCenterLine.WIDTH);
                side.mul((binding.minimumWidth() > 0
                                ? Math.max(width, view.pixelsToMeters(binding.minimumWidth(), point))
                                : width)
                        / 2);
            } else {
                // U runs from the hilt to the tip, and a narrowing blade keeps its tip.
                float kept = centerLine.get(i, StripCenterLine.WIDTH);
                centerLine.vector(i, StripCenterLine.POSITION, point).add(side.mul((1 - kept) / 2, tangent));
                side.mul(-kept / 2);
            }
            for (int component = 0; component < 4; component++) {
                color[component] = centerLine.get(i, StripCenterLine.COLOR + component);
            }
            float v = centerLine.get(i, StripCenterLine.V);
            quadWriter.addPair(
                    point, side, Float.isFinite(v) ? v : 0, color, centerLine.get(i, StripCenterLine.DISSOLVED), list);
        }
    }

    /** Where there is no tangent the side is NaN, and the draw list leaves out the triangles that touch the point. */
    private void findSide(StripCenterLine centerLine, int index, CameraView view) {
        if (outgoingFrom == index - 1) {
            incoming.set(outgoing);
        } else {
            CameraView.unitOrZero(segment(centerLine, Math.max(index - 1, 0), incoming));
        }
        CameraView.unitOrZero(segment(centerLine, Math.min(index, centerLine.size() - 2), outgoing));
        outgoingFrom = index;
        if (incoming.add(outgoing, tangent).lengthSquared() < 1e-6f) {
            tangent.set(outgoing);
        }
        CameraView.unitOrZero(tangent)
                .cross(view.toCamera(centerLine.vector(index, StripCenterLine.POSITION, point), side), side);
        if (side.lengthSquared() < 1e-8f) {
            tangent.cross(0, 1, 0, side);
        }
        if (side.lengthSquared() < 1e-8f) {
            tangent.cross(1, 0, 0, side);
        }
        side.normalize();
    }

    private Vector3f segment(StripCenterLine centerLine, int start, Vector3f out) {
        return centerLine
                .vector(start + 1, StripCenterLine.POSITION, out)
                .sub(centerLine.vector(start, StripCenterLine.POSITION, point));
    }
}
