package mote.base.math;

import java.util.Arrays;
import mote.spi.Column;

/**
 * Operations on ranges of columns, in loops that the JIT vectorises. A loop for each component is the fastest over a
 * full block. Some that small emitters use have one loop for all, since for those starting a loop costs more than
 * running it.
 */
public final class ColumnMath {
    /** From this many entries on, a loop for each component is quicker than one for all. */
    private static final int MIN_SEPARATE_LOOPS = 64;

    private ColumnMath() {}

    public static void fill(Column column, int start, int end, float value) {
        for (int component = 0; component < column.lanes(); component++) {
            Arrays.fill(column.lane(component), start, end, value);
        }
    }

    /** Sets the first three components of every entry. */
    public static void fill(Column column, int start, int end, float x, float y, float z) {
        if (end - start >= MIN_SEPARATE_LOOPS) {
            Arrays.fill(column.x(), start, end, x);
            Arrays.fill(column.y(), start, end, y);
            Arrays.fill(column.z(), start, end, z);
            return;
        }
        for (int i = start; i < end; i++) {
            column.set(i, x, y, z);
        }
    }

    /** Sets every entry to one packed value. */
    public static void fill(Column column, int start, int end, float[] value) {
        int filled = value.length < 3 ? 0 : 3;
        if (filled > 0) {
            fill(column, start, end, value[0], value[1], value[2]);
        }
        for (int component = filled; component < value.length; component++) {
            Arrays.fill(column.lane(component), start, end, value[component]);
        }
    }

    public static void set(Column column, int index, float[] value) {
        for (int component = 0; component < value.length; component++) {
            column.lane(component)[index] = value[component];
        }
    }

    /** Copies the components that both have, unless they are the same column. */
    public static void copy(Column from, Column to, int start, int end) {
        if (!from.equals(to)) {
            copy(from, start, to, start, end - start);
        }
    }

    /** Copies the components that both have. */
    public static void copy(Column from, int fromIndex, Column to, int toIndex, int count) {
        copy(from.x(), fromIndex, to.x(), toIndex, count);
        copy(from.y(), fromIndex, to.y(), toIndex, count);
        copy(from.z(), fromIndex, to.z(), toIndex, count);
        copy(from.w(), fromIndex, to.w(), toIndex, count);
    }

    /** Adds {@code change * factor} to the first three components. */
    public static void addScaled(Column target, Column change, float factor, int start, int end) {
        addScaled(target.x(), change.x(), factor, start, end);
        addScaled(target.y(), change.y(), factor, start, end);
        addScaled(target.z(), change.z(), factor, start, end);
    }

    private static void addScaled(float[] sum, float[] by, float factor, int start, int end) {
        for (int i = start; i < end; i++) {
            sum[i] += by[i] * factor;
        }
    }

    /** Adds to the first three components. */
    public static void add(Column target, Column change, int start, int end) {
        float[] x = target.x();
        float[] y = target.y();
        float[] z = target.z();
        float[] changeX = change.x();
        float[] changeY = change.y();
        float[] changeZ = change.z();
        for (int i = start; i < end; i++) {
            x[i] += changeX[i];
            y[i] += changeY[i];
            z[i] += changeZ[i];
        }
    }

    /** Multiplies the first three components by a factor for each entry. */
    public static void scale(Column target, float[] factors, int start, int end) {
        float[] x = target.x();
        float[] y = target.y();
        float[] z = target.z();
        for (int i = start; i < end; i++) {
            float factor = factors[i];
            x[i] *= factor;
            y[i] *= factor;
            z[i] *= factor;
        }
    }

    /** The square of the distance between two entries of a column of positions. */
    public static float distanceSquared(Column positions, int a, int b) {
        float[] x = positions.x();
        float[] y = positions.y();
        float[] z = positions.z();
        return FloatMath.lengthSquared(x[a] - x[b], y[a] - y[b], z[a] - z[b]);
    }

    public static float length(Column vectors, int index) {
        return FloatMath.length(vectors.x()[index], vectors.y()[index], vectors.z()[index]);
    }

    public static void lengths(Column vectors, float[] out, int start, int end) {
        float[] x = vectors.x();
        float[] y = vectors.y();
        float[] z = vectors.z();
        for (int i = start; i < end; i++) {
            out[i] = FloatMath.length(x[i], y[i], z[i]);
        }
    }

    /** Whether all values are 0, and not −0. */
    public static boolean areZero(float[] values, int start, int end) {
        return start == end
                || (Float.floatToRawIntBits(values[start]) == 0
                        && Arrays.equals(values, start, end - 1, values, start + 1, end));
    }

    /** Sets {@code out} to each vector's dot product with another. */
    public static void dot(Column vectors, float[] other, float[] out, int start, int end) {
        float[] x = vectors.x();
        float[] y = vectors.y();
        float[] z = vectors.z();
        float otherX = other[0];
        float otherY = other[1];
        float otherZ = other[2];
        for (int i = start; i < end; i++) {
            out[i] = x[i] * otherX + y[i] * otherY + z[i] * otherZ;
        }
    }

    public static void invert(float[] values, int start, int end) {
        for (int i = start; i < end; i++) {
            values[i] = 1 / values[i];
        }
    }

    /** Interpolates between two columns, by a fraction for each entry. */
    public static void mix(Column from, Column to, float[] fractions, Column out, int start, int end) {
        for (int component = 0; component < from.lanes(); component++) {
            float[] first = from.lane(component);
            float[] second = to.lane(component);
            float[] blend = out.lane(component);
            for (int i = start; i < end; i++) {
                blend[i] = FloatMath.mix(first[i], second[i], fractions[i]);
            }
        }
    }

    /** Writes a vector scaled to a length; NaN for a zero vector. */
    public static void setDirection(Column column, int index, float x, float y, float z, float length) {
        float inverse = FloatMath.inverseLength(x, y, z);
        column.set(index, x * inverse * length, y * inverse * length, z * inverse * length);
    }

    public static void add(Column column, int index, float x, float y, float z) {
        column.set(index, column.x()[index] + x, column.y()[index] + y, column.z()[index] + z);
    }

    /** Sets the first three components to {@code source * factor}. */
    public static void setScaled(Column target, Column source, float factor, int start, int end) {
        for (int component = 0; component < 3; component++) {
            float[] product = target.lane(component);
            float[] values = source.lane(component);
            for (int i = start; i < end; i++) {
                product[i] = values[i] * factor;
            }
        }
    }

    public static void get(Column column, int index, float[] value) {
        for (int component = 0; component < value.length; component++) {
            value[component] = column.lane(component)[index];
        }
    }

    /** Adds one vector or quaternion, times a factor, to every entry. */
    public static void addToAll(Column target, float[] value, float factor, int start, int end) {
        float x = value[0] * factor;
        float y = value[1] * factor;
        float z = value[2] * factor;
        for (int i = start; i < end; i++) {
            add(target, i, x, y, z);
        }
        for (int i = start; value.length > 3 && i < end; i++) {
            target.w()[i] += value[3] * factor;
        }
    }

    /** Adds {@code change} times a weight for each entry to the first three components. */
    public static void addWeighted(Column target, Column change, float[] weights, int start, int end) {
        float[] x = target.x();
        float[] y = target.y();
        float[] z = target.z();
        float[] changeX = change.x();
        float[] changeY = change.y();
        float[] changeZ = change.z();
        for (int i = start; i < end; i++) {
            float weight = weights[i];
            x[i] += changeX[i] * weight;
            y[i] += changeY[i] * weight;
            z[i] += changeZ[i] * weight;
        }
    }

    /** Does the same to a column of zeros. */
    public static void setWeighted(Column target, Column change, float[] weights, int start, int end) {
        float[] x = target.x();
        float[] y = target.y();
        float[] z = target.z();
        float[] changeX = change.x();
        float[] changeY = change.y();
        float[] changeZ = change.z();
        for (int i = start; i < end; i++) {
            float weight = weights[i];
            x[i] = 0 + changeX[i] * weight;
            y[i] = 0 + changeY[i] * weight;
            z[i] = 0 + changeZ[i] * weight;
        }
    }

    /** Multiplies component by component. */
    public static void multiply(Column target, Column factors, int start, int end) {
        for (int component = 0; component < target.lanes(); component++) {
            float[] product = target.lane(component);
            float[] by = factors.lane(component);
            for (int i = start; i < end; i++) {
                product[i] *= by[i];
            }
        }
    }

    /** A lane that a column lacks is empty. */
    private static void copy(float[] from, int fromIndex, float[] to, int toIndex, int count) {
        if (from.length > 0 && to.length > 0) {
            System.arraycopy(from, fromIndex, to, toIndex, count);
        }
    }
}
