package mote.render.build;

import java.util.Arrays;
import mote.base.math.FloatMath;
import mote.simulation.path.Polyline;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The centre line of a strip that is about to be drawn, from its tail to its head. */
final class StripCenterLine {
    /**
     * Offsets within a point. A blade's edge is the vector from one side to the other, and is zero on any other strip.
     */
    static final int POSITION = 0;

    static final int COLOR = 3;
    static final int WIDTH = 7;
    static final int EDGE = 8;
    static final int V = 11;
    static final int LIFE = 12;

    static final int STRIDE = 13;
    private static final int MAX_SMOOTHING = 16;

    /** Smoothing keeps within this fraction of a segment's {@link #chord} from it: 4/27 for each of its two slopes. */
    static final float MAX_BULGE = 0.3f;

    private float[] floats = new float[64 * STRIDE];
    private float[] spare = {};
    private int size;
    private boolean mayHaveEdges;

    /** Returns the internal array. */
    float[] array() {
        return floats;
    }

    boolean mayHaveEdges() {
        return mayHaveEdges;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
        mayHaveEdges = false;
    }

    float get(int point, int offset) {
        return floats[point * STRIDE + offset];
    }

    void set(int point, int offset, float value) {
        floats[point * STRIDE + offset] = value;
    }

    void get(int point, int offset, float[] out) {
        System.arraycopy(floats, point * STRIDE + offset, out, 0, out.length);
    }

    void set(int point, int offset, float[] values) {
        System.arraycopy(values, 0, floats, point * STRIDE + offset, values.length);
    }

    Vector3f vector(int point, int offset, Vector3f out) {
        return out.set(get(point, offset), get(point, offset + 1), get(point, offset + 2));
    }

    /** Adds a head that is all zeros, and returns its index. */
    int add() {
        if ((size + 1) * STRIDE > floats.length) {
            floats = Arrays.copyOf(floats, 2 * (size + 1) * STRIDE);
        }
        Arrays.fill(floats, size * STRIDE, (size + 1) * STRIDE, 0);
        return size++;
    }

    void add(Vector3fc position, float[] color, float width) {
        int point = add();
        for (int component = 0; component < 3; component++) {
            set(point, POSITION + component, position.get(component));
        }
        System.arraycopy(color, 0, floats, point * STRIDE + COLOR, 4);
        set(point, WIDTH, width);
    }

    /** Adds a copy of a path's point as the head, and returns its index. */
    int add(Polyline path, int point) {
        int added = add();
        path.copy(point, 0, floats, added * STRIDE, EDGE);
        if (path.hasEdges()) {
            mayHaveEdges = true;
            path.copy(point, Polyline.EDGE, floats, added * STRIDE + EDGE, 3);
        }
        return added;
    }

    void load(Polyline path) {
        size = path.size();
        mayHaveEdges = path.hasEdges();
        if (floats.length < size * STRIDE) {
            floats = new float[2 * size * STRIDE];
        }
        float[] source = path.floats();
        for (int at = 0, from = path.indexOf(0); at < size * STRIDE; at += STRIDE, from += path.stride()) {
            // Calling arraycopy for so few would take longer.
            ElementWriter.put(floats, at, source[from], source[from + 1], source[from + 2], source[from + 3]);
            ElementWriter.put(floats, at + 4, source[from + 4], source[from + 5], source[from + 6], source[from + 7]);
            for (int component = 0; component < 3; component++) {
                floats[at + EDGE + component] = mayHaveEdges ? source[from + Polyline.EDGE + component] : 0;
            }
            floats[at + V] = floats[at + LIFE] = 0;
        }
    }

    /** Sets each point's V to its distance in metres from the tail, and returns the total length. */
    float measure() {
        float distance = 0;
        for (int i = 0; i < size; i++) {
            distance += i == 0
                    ? 0
                    : FloatMath.length(get(i, 0) - get(i - 1, 0), get(i, 1) - get(i - 1, 1), get(i, 2) - get(i - 1, 2));
            set(i, V, distance);
        }
        return distance;
    }

    /** Adds points between each pair: positions and edges on a Catmull-Rom curve, and the other values linearly. */
    void smooth(int between) {
        int steps = (int) Math.min(Integer.toUnsignedLong(between), MAX_SMOOTHING) + 1;
        if (steps == 1 || size < 3) {
            return;
        }
        int smoothed = (size - 1) * steps + 1;
        float[] out = spare.length < smoothed * STRIDE ? new float[2 * smoothed * STRIDE] : spare;
        float before = 0;
        float length = chord(0);
        for (int from = 0; from < size - 1; from++) {
            float after = from + 2 == size ? 0 : chord(from + 1);
            float outWeight = share(length, before);
            float inWeight = share(length, after);
            System.arraycopy(floats, from * STRIDE, out, from * steps * STRIDE, STRIDE);
            for (int step = 1; step < steps; step++) {
                writeBetween(from, outWeight, inWeight, (float) step / steps, out, (from * steps + step) * STRIDE);
            }
            before = length;
            length = after;
        }
        System.arraycopy(floats, (size - 1) * STRIDE, out, (smoothed - 1) * STRIDE, STRIDE);
        spare = floats;
        floats = out;
        size = smoothed;
    }

    /** Returns the length of the segment from a point, including the swing of a blade's tip. */
    float chord(int from) {
        return change(from, POSITION) + change(from, EDGE) / 2;
    }

    /** Writes the point at a fraction of the segment from a point, given that segment's shares of its two slopes. */
    private void writeBetween(int from, float outWeight, float inWeight, float t, float[] out, int at) {
        for (int offset = COLOR; offset < STRIDE; offset++) {
            out[at + offset] = FloatMath.mix(get(from, offset), get(from + 1, offset), t);
        }
        for (int component = 0; component < 3; component++) {
            out[at + POSITION + component] = onCurve(from, POSITION + component, outWeight, inWeight, t);
            if (mayHaveEdges) {
                out[at + EDGE + component] = onCurve(from, EDGE + component, outWeight, inWeight, t);
            }
        }
    }

    private float onCurve(int from, int offset, float outWeight, float inWeight, float t) {
        float start = get(from, offset);
        float end = get(from + 1, offset);
        float outSlope = from == 0 ? end - start : (end - get(from - 1, offset)) * outWeight;
        float inSlope = from + 2 == size ? end - start : (get(from + 2, offset) - start) * inWeight;
        return FloatMath.hermite(start, outSlope, end, inSlope, t);
    }

    private float change(int from, int offset) {
        return FloatMath.length(
                get(from + 1, offset) - get(from, offset),
                get(from + 1, offset + 1) - get(from, offset + 1),
                get(from + 1, offset + 2) - get(from, offset + 2));
    }

    /**
     * Slopes are shared out by length, so that a short segment beside a long one, as at a trail's ends, does not loop.
     */
    private static float share(float length, float neighbor) {
        return length > 0 ? length / (length + neighbor) : 0;
    }
}
