package mote.render.build;

import mote.render.element.Element;
import mote.render.element.ElementList;
import org.joml.Vector3f;

/** Writes centre lines as the points of {@link Primitive.Strips}. The vertex shader gives them their width. */
final class StripBuilder {
    private final Vector3f incoming = new Vector3f();
    private final Vector3f outgoing = new Vector3f();
    private final Vector3f direction = new Vector3f();

    /** The age is how many seconds its material has been scrolling. A point that is not finite leaves a gap. */
    void add(StripCenterLine line, MaterialBinding binding, int seed, float age, ElementList list) {
        if (line.size() < 2 || !list.reserve(line.size() * Element.STRIDE)) {
            return;
        }
        list.begin(binding.strips());
        float[] out = list.array();
        int first = list.size();
        int tag = list.tag() + binding.flips(seed);
        float variation = MaterialBinding.variation(seed);
        findDirection(line, 0, outgoing);
        for (int i = 0; i < line.size(); i++) {
            incoming.set(outgoing);
            if (i > 0 && i + 1 < line.size()) {
                findDirection(line, i, outgoing);
            }
            boolean isBlade = line.vector(i, StripCenterLine.EDGE, direction).lengthSquared() > 0;
            if (!isBlade && incoming.add(outgoing, direction).lengthSquared() < 1e-6f) {
                direction.set(outgoing);
            }
            int at = list.size();
            for (int component = 0; component < 3; component++) {
                out[at + Element.POSITION + component] = line.get(i, StripCenterLine.POSITION + component);
                out[at + Element.DIRECTION + component] = direction.get(component);
            }
            for (int component = 0; component < 4; component++) {
                out[at + Element.COLOR + component] = line.get(i, StripCenterLine.COLOR + component);
            }
            out[at + Element.TAG] = (float) (tag + (isBlade ? Element.BLADE : 0));
            out[at + Element.SIZE] = line.get(i, StripCenterLine.WIDTH);
            out[at + Element.V] = ElementWriter.finiteOrZero(line.get(i, StripCenterLine.V));
            out[at + Element.ROLL] =
                    out[at + Element.FRAME] = out[at + Element.NEXT_FRAME] = out[at + Element.FRAME_BLEND] = 0;
            out[at + Element.AGE] = age;
            out[at + Element.VARIATION] = variation;
            out[at + Element.DISSOLVED] = line.get(i, StripCenterLine.DISSOLVED);
            if (ElementList.areFinite(out, at, at + Element.STRIDE)) {
                list.commit(Element.STRIDE);
            } else {
                endStrip(first, list);
                first = list.size();
            }
        }
        endStrip(first, list);
    }

    private static void endStrip(int first, ElementList list) {
        if (list.size() > first) {
            list.array()[list.size() - Element.STRIDE + Element.TAG] += Element.LAST_POINT;
        }
    }

    private void findDirection(StripCenterLine line, int from, Vector3f out) {
        line.vector(from + 1, StripCenterLine.POSITION, out)
                .sub(line.vector(from, StripCenterLine.POSITION, direction));
        CameraView.unitOrZero(out);
    }
}
