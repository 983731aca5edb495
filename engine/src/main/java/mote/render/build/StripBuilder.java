package mote.render.build;

import mote.base.math.FloatMath;
import mote.render.element.Element;
import mote.render.element.ElementList;

/** Writes centre lines as the points of {@link Primitive.Strips}. The vertex shader gives them their width. */
final class StripBuilder {
    private StripBuilder() {}

    /** The age is how many seconds its material has been scrolling. A point that is not finite leaves a gap. */
    static void add(StripCenterLine line, MaterialBinding binding, int seed, float age, ElementList list) {
        int size = line.size();
        if (size < 2 || !list.reserve(size * Element.STRIDE)) {
            return;
        }
        list.begin(binding.strips());
        float[] out = list.array();
        int first = list.size();
        float tag = (float) (list.tag() + binding.flips(seed));
        float variation = MaterialBinding.variation(seed);
        float[] points = line.array();
        float sum = age;
        for (int i = 0, from = 0, at = first; i < size; i++, from += StripCenterLine.STRIDE, at += Element.STRIDE) {
            float x = points[from + StripCenterLine.POSITION];
            float y = points[from + StripCenterLine.POSITION + 1];
            float z = points[from + StripCenterLine.POSITION + 2];
            float red = points[from + StripCenterLine.COLOR];
            float green = points[from + StripCenterLine.COLOR + 1];
            float blue = points[from + StripCenterLine.COLOR + 2];
            float alpha = points[from + StripCenterLine.COLOR + 3];
            float width = points[from + StripCenterLine.WIDTH];
            sum += (x + y + z) + (red + green + blue) + (alpha + width);
            ElementWriter.put(out, at + Element.POSITION, x, y, z, tag);
            ElementWriter.put(out, at + Element.COLOR, red, green, blue, alpha);
            ElementWriter.put(
                    out, at + Element.SIZE, width, ElementWriter.finiteOrZero(points[from + StripCenterLine.V]), 0, 0);
            ElementWriter.put(out, at + Element.AGE, age, variation, points[from + StripCenterLine.LIFE], 0);
        }
        sum += writeTangents(out, first, size);
        for (int i = 0, at = first; line.mayHaveEdges() && i < size; i++, at += Element.STRIDE) {
            float x = line.get(i, StripCenterLine.EDGE);
            float y = line.get(i, StripCenterLine.EDGE + 1);
            float z = line.get(i, StripCenterLine.EDGE + 2);
            if (FloatMath.lengthSquared(x, y, z) > 0) {
                sum += x + y + z;
                ElementWriter.put(out, at + Element.DIRECTION, x, y, z, 0);
                out[at + Element.TAG] += Element.BLADE;
            }
        }
        if (Float.isFinite(sum)) {
            list.commit(size * Element.STRIDE);
            endStrip(first, list);
        } else {
            commitFinite(size, list);
        }
    }

    /** Gives each point the sum of the unit directions of its two segments. Returns the sum of all their lengths. */
    private static float writeTangents(float[] out, int first, int size) {
        float total = 0;
        float inX = 0;
        float inY = 0;
        float inZ = 0;
        int last = first + (size - 1) * Element.STRIDE;
        for (int at = first; at < last; at += Element.STRIDE) {
            float x = out[at + Element.STRIDE] - out[at];
            float y = out[at + Element.STRIDE + 1] - out[at + 1];
            float z = out[at + Element.STRIDE + 2] - out[at + 2];
            float length = FloatMath.length(x, y, z);
            float inverse = length < 1e-6f ? 0 : 1 / length;
            total += length;
            x *= inverse;
            y *= inverse;
            z *= inverse;
            // Where it doubles back, it follows the way out.
            float kept = FloatMath.lengthSquared(inX + x, inY + y, inZ + z) < 1e-6f ? 0 : 1;
            ElementWriter.put(out, at + Element.DIRECTION, kept * inX + x, kept * inY + y, kept * inZ + z, 0);
            inX = x;
            inY = y;
            inZ = z;
        }
        ElementWriter.put(out, last + Element.DIRECTION, inX, inY, inZ, 0);
        return total;
    }

    private static void commitFinite(int size, ElementList list) {
        float[] out = list.array();
        int first = list.size();
        for (int at = first, end = first + size * Element.STRIDE; at < end; at += Element.STRIDE) {
            if (ElementList.areFinite(out, at, at + Element.STRIDE)) {
                System.arraycopy(out, at, out, list.size(), Element.STRIDE);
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
}
