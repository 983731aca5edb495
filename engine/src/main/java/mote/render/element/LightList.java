package mote.render.element;

import mote.draw.DrawList;

/** The point lights of one frame, as {@link DrawList#lights} has them. It keeps the most important. */
public final class LightList implements DrawList.Floats {
    public static final int COLOR = 4;
    public static final int IMPORTANCE = 7;

    private static final int STRIDE = DrawList.LIGHT_FLOATS;

    private final float[] floats = new float[STRIDE * DrawList.MAX_LIGHTS];
    private int length;

    @Override
    public float[] array() {
        return floats;
    }

    @Override
    public int length() {
        return length;
    }

    /** Adds the light at an index of an array, unless it is of no importance, or is not finite. */
    public void add(float[] lights, int at) {
        int place = length;
        while (place > 0 && floats[place - STRIDE + IMPORTANCE] < lights[at + IMPORTANCE]) {
            place -= STRIDE;
        }
        if (place < floats.length && lights[at + IMPORTANCE] > 0 && ElementList.areFinite(lights, at, at + STRIDE)) {
            length = Math.min(length + STRIDE, floats.length);
            System.arraycopy(floats, place, floats, place + STRIDE, length - place - STRIDE);
            System.arraycopy(lights, at, floats, place, STRIDE);
        }
    }

    void addAll(LightList other) {
        for (int at = 0; at < other.length; at += STRIDE) {
            add(other.floats, at);
        }
    }

    void clear() {
        length = 0;
    }
}
