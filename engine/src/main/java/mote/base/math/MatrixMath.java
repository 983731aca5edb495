package mote.base.math;

import mote.spi.Column;
import org.joml.Matrix3fc;

/** Applies matrices to vectors that are kept in arrays and columns. */
public final class MatrixMath {
    private MatrixMath() {}

    /** Transforms the three floats from an index on, in place. */
    public static void transform(Matrix3fc matrix, float[] floats, int at) {
        float x = floats[at];
        float y = floats[at + 1];
        float z = floats[at + 2];
        floats[at] = matrix.m00() * x + matrix.m10() * y + matrix.m20() * z;
        floats[at + 1] = matrix.m01() * x + matrix.m11() * y + matrix.m21() * z;
        floats[at + 2] = matrix.m02() * x + matrix.m12() * y + matrix.m22() * z;
    }

    /** Transforms a range of a column into another, which may be the same. */
    public static void transform(Matrix3fc matrix, Column from, Column to, int start, int end) {
        for (int i = start; i < end; i++) {
            float x = from.x()[i];
            float y = from.y()[i];
            float z = from.z()[i];
            to.set(
                    i,
                    matrix.m00() * x + matrix.m10() * y + matrix.m20() * z,
                    matrix.m01() * x + matrix.m11() * y + matrix.m21() * z,
                    matrix.m02() * x + matrix.m12() * y + matrix.m22() * z);
        }
    }

    /** Writes the columns four floats apart, as a shader reads them. JOML's own copy goes through {@code Unsafe}. */
    public static void getColumns(Matrix3fc m, float[] out, int at) {
        out[at] = m.m00();
        out[at + 1] = m.m01();
        out[at + 2] = m.m02();
        out[at + 4] = m.m10();
        out[at + 5] = m.m11();
        out[at + 6] = m.m12();
        out[at + 8] = m.m20();
        out[at + 9] = m.m21();
        out[at + 10] = m.m22();
    }
}
