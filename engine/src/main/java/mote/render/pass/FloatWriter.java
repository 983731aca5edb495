package mote.render.pass;

import java.util.Arrays;
import mote.draw.DrawList;
import mote.spi.Vec3;
import org.joml.Matrix3fc;
import org.joml.Matrix4fc;

/** A growing array of floats, whose vectors are aligned as in a {@code std140} uniform block. */
public final class FloatWriter implements DrawList.Floats {
    private float[] floats = new float[1024];
    private int length;

    @Override
    public float[] array() {
        return floats;
    }

    @Override
    public int length() {
        return length;
    }

    public FloatWriter put(float x) {
        int at = skip(1);
        floats[at] = x;
        return this;
    }

    public FloatWriter put(boolean flag) {
        return put(flag ? 1 : 0);
    }

    public FloatWriter put(float x, float y) {
        return alignTo(2).put(x).put(y);
    }

    /** A scalar may follow it in the same vector. */
    public FloatWriter put(Vec3 vector) {
        return alignTo(4).put(vector.x()).put(vector.y()).put(vector.z());
    }

    public FloatWriter put(float x, float y, float z, float w) {
        set(alignTo(4).skip(4), x, y, z, w);
        return this;
    }

    public FloatWriter put(Matrix4fc m) {
        return put(m.m00(), m.m01(), m.m02(), m.m03())
                .put(m.m10(), m.m11(), m.m12(), m.m13())
                .put(m.m20(), m.m21(), m.m22(), m.m23())
                .put(m.m30(), m.m31(), m.m32(), m.m33());
    }

    FloatWriter put(Matrix3fc m) {
        return put(m.m00(), m.m01(), m.m02(), 0)
                .put(m.m10(), m.m11(), m.m12(), 0)
                .put(m.m20(), m.m21(), m.m22(), 0);
    }

    /** Adds whole vectors. */
    FloatWriter put(float[] vectors) {
        int at = alignTo(4).skip(vectors.length);
        System.arraycopy(vectors, 0, floats, at, vectors.length);
        return this;
    }

    void set(int at, float x, float y, float z, float w) {
        floats[at] = x;
        floats[at + 1] = y;
        floats[at + 2] = z;
        floats[at + 3] = w;
    }

    /** Adds floats of any value, and returns the index of the first. */
    int skip(int count) {
        length += count;
        if (length > floats.length) {
            floats = Arrays.copyOf(floats, 2 * length);
        }
        return length - count;
    }

    FloatWriter alignTo(int multiple) {
        skip(Math.floorMod(-length, multiple));
        return this;
    }

    void clear() {
        length = 0;
    }
}
