package mote.base.math;

import mote.spi.Column;
import mote.spi.Rotation;

/** Quaternion operations, on components in the order x, y, z, w. */
public final class Quaternions {
    /** Above this cosine two rotations are too close for the sine of the angle between them to divide by. */
    private static final float NEARLY_PARALLEL = 1 - 0x1p-23f;

    /** Below this square of an angle, four terms of the series for tan(x) / x are exact to a float's precision. */
    private static final float SMALL_ANGLE_SQUARED = 0.04f;

    private Quaternions() {}

    public static float[] of(Rotation degrees) {
        Column single = new Column(4, 1);
        single.set(0, degrees.x(), degrees.y(), degrees.z());
        fromEuler(single, 0);
        return new float[] {single.x()[0], single.y()[0], single.z()[0], single.w()[0]};
    }

    /** Converts the Euler angles in an entry's first three components, in degrees, to a quaternion. */
    public static void fromEuler(Column rotation, int index) {
        if ((Float.floatToRawIntBits(rotation.x()[index])
                        | Float.floatToRawIntBits(rotation.y()[index])
                        | Float.floatToRawIntBits(rotation.z()[index]))
                == 0) {
            rotation.w()[index] = 1;
            return;
        }
        float halfX = FloatMath.radians(rotation.x()[index]) * 0.5f;
        float halfY = FloatMath.radians(rotation.y()[index]) * 0.5f;
        float halfZ = FloatMath.radians(rotation.z()[index]) * 0.5f;
        float cx = FloatMath.cos(halfX);
        float cy = FloatMath.cos(halfY);
        float cz = FloatMath.cos(halfZ);
        float sx = FloatMath.sin(halfX);
        float sy = FloatMath.sin(halfY);
        float sz = FloatMath.sin(halfZ);
        rotation.set(index, sx * cy * cz - cx * sy * sz, cx * sy * cz + sx * cy * sz, cx * cy * sz - sx * sy * cz);
        rotation.w()[index] = cx * cy * cz + sx * sy * sz;
    }

    public static boolean isIdentity(float[] q) {
        return q[0] == 0 && q[1] == 0 && q[2] == 0;
    }

    /** Rotates a vector in place by a unit quaternion. */
    public static void rotate(float[] q, float[] vector) {
        float x = vector[0];
        float y = vector[1];
        float z = vector[2];
        vector[0] = rotated(q, x, y, z, 0);
        vector[1] = rotated(q, x, y, z, 1);
        vector[2] = rotated(q, x, y, z, 2);
    }

    /** Rotates one entry of a column of vectors by a unit quaternion. */
    public static void rotate(float[] q, Column vectors, int index) {
        float x = vectors.x()[index];
        float y = vectors.y()[index];
        float z = vectors.z()[index];
        vectors.set(index, rotated(q, x, y, z, 0), rotated(q, x, y, z, 1), rotated(q, x, y, z, 2));
    }

    /** Makes {@code q} into the rotation that is {@code q} followed by {@code p}. */
    public static void prepend(float[] p, float[] q) {
        float x = p[3] * q[0] + p[0] * q[3] + p[1] * q[2] - p[2] * q[1];
        float y = p[3] * q[1] + p[1] * q[3] + p[2] * q[0] - p[0] * q[2];
        float z = p[3] * q[2] + p[2] * q[3] + p[0] * q[1] - p[1] * q[0];
        q[3] = p[3] * q[3] - p[0] * q[0] - p[1] * q[1] - p[2] * q[2];
        q[0] = x;
        q[1] = y;
        q[2] = z;
    }

    /** Interpolates spherically, along the shorter arc only if asked. The result is not normalised. */
    public static void mix(float[] a, float[] b, float t, boolean shorterArc, Column out, int index) {
        float cosine = (a[3] * b[3] + a[0] * b[0]) + (a[1] * b[1] + a[2] * b[2]);
        float sign = shorterArc && cosine < 0 ? -1 : 1;
        cosine *= sign;
        float weightA = 1 - t;
        float weightB = t;
        float divisor = 1;
        if (!(cosine > NEARLY_PARALLEL)) {
            float angle = FloatMath.acos(cosine);
            weightA = FloatMath.sin(weightA * angle);
            weightB = FloatMath.sin(weightB * angle);
            divisor = FloatMath.sin(angle);
        }
        for (int component = 0; component < 4; component++) {
            out.lane(component)[index] = (weightA * a[component] + weightB * (sign * b[component])) / divisor;
        }
    }

    /** Normalises an entry. A zero quaternion becomes the identity. */
    public static void normalize(Column rotation, int index) {
        setUnit(rotation, index, rotation.x()[index], rotation.y()[index], rotation.z()[index], rotation.w()[index]);
    }

    /** Writes a rotation after it has turned for some seconds at its angular velocity, in radians per second. */
    public static void turn(Column rotation, Column spin, int index, float seconds, Column out, int outIndex) {
        turnWithoutNormalizing(rotation, spin, index, seconds, out, outIndex);
        normalize(out, outIndex);
    }

    private static void turnWithoutNormalizing(
            Column rotation, Column spin, int index, float seconds, Column out, int outIndex) {
        float px = 0.5f * spin.x()[index] * seconds;
        float py = 0.5f * spin.y()[index] * seconds;
        float pz = 0.5f * spin.z()[index] * seconds;
        float squared = FloatMath.lengthSquared(px, py, pz);
        float pw = 1;
        float ratio = 1 + squared * (1f / 3 + squared * (2f / 15 + squared * (17f / 315)));
        if (squared >= SMALL_ANGLE_SQUARED) {
            float halfAngle = FloatMath.sqrt(squared);
            pw = FloatMath.cos(halfAngle);
            ratio = FloatMath.sin(halfAngle) / halfAngle;
        }
        float x = rotation.x()[index];
        float y = rotation.y()[index];
        float z = rotation.z()[index];
        float w = rotation.w()[index];
        out.set(
                outIndex,
                pw * x + ratio * (px * w + py * z - pz * y),
                pw * y + ratio * (py * w + pz * x - px * z),
                pw * z + ratio * (pz * w + px * y - py * x));
        out.w()[outIndex] = pw * w - ratio * (px * x + py * y + pz * z);
    }

    /**
     * Turns a range in place, each entry for its own seconds, but leaves every bit of one that has no spin. So a
     * particle is the same whether or not its pool has a column for spin, which a reused one may have kept.
     *
     * @param work is overwritten, so that all can be normalised in a loop that the JIT vectorises
     */
    public static void turnSpinning(Column rotation, Column spin, float[] seconds, float[] work, int start, int end) {
        float[] x = rotation.x();
        float[] y = rotation.y();
        float[] z = rotation.z();
        float[] w = rotation.w();
        for (int i = start; i < end; i++) {
            work[i] = 1;
            if (isSpinning(spin, i)) {
                turnWithoutNormalizing(rotation, spin, i, seconds[i], rotation, i);
                work[i] = lengthSquared(x[i], y[i], z[i], w[i]);
            }
        }
        for (int i = start; i < end; i++) {
            float inverse = 1 / FloatMath.sqrt(work[i]);
            x[i] *= inverse;
            y[i] *= inverse;
            z[i] *= inverse;
            w[i] *= inverse;
        }
    }

    public static boolean isSpinning(Column spin, int index) {
        return spin.z()[index] != 0 || spin.x()[index] != 0 || spin.y()[index] != 0;
    }

    /** Like {@link #turn}, but to first order, as Confetti does it: a fast spin falls behind. */
    public static void integrate(Column rotation, Column spin, float seconds, int index) {
        float px = 0.5f * spin.x()[index] * seconds;
        float py = 0.5f * spin.y()[index] * seconds;
        float pz = 0.5f * spin.z()[index] * seconds;
        float x = rotation.x()[index];
        float y = rotation.y()[index];
        float z = rotation.z()[index];
        float w = rotation.w()[index];
        setUnit(
                rotation,
                index,
                x + px * w + py * z - pz * y,
                y + py * w + pz * x - px * z,
                z + pz * w + px * y - py * x,
                w - px * x - py * y - pz * z);
    }

    /** Returns one component of v + w·t + q × t, where t = 2·(q × v). */
    private static float rotated(float[] q, float x, float y, float z, int component) {
        return rotated(q, q[3], x, y, z, component);
    }

    private static float rotated(float[] q, float w, float x, float y, float z, int component) {
        float tx = 2 * (q[1] * z - q[2] * y);
        float ty = 2 * (q[2] * x - q[0] * z);
        float tz = 2 * (q[0] * y - q[1] * x);
        return switch (component) {
            case 0 -> x + w * tx + (q[1] * tz - q[2] * ty);
            case 1 -> y + w * ty + (q[2] * tx - q[0] * tz);
            default -> z + w * tz + (q[0] * ty - q[1] * tx);
        };
    }

    private static float lengthSquared(float x, float y, float z, float w) {
        return (w * w + x * x) + (y * y + z * z);
    }

    private static void setUnit(Column rotation, int index, float x, float y, float z, float w) {
        float length = FloatMath.sqrt(lengthSquared(x, y, z, w));
        if (length <= 0) {
            rotation.set(index, 0, 0, 0);
            rotation.w()[index] = 1;
        } else {
            float inverse = 1 / length;
            rotation.set(index, x * inverse, y * inverse, z * inverse);
            rotation.w()[index] = w * inverse;
        }
    }

    /** Moves a unit quaternion a fraction of the way to a nearby one. */
    public static void approach(float[] q, float[] target, float fraction) {
        if (fraction == 0) {
            return;
        }
        float sign = Math.copySign(1, q[0] * target[0] + q[1] * target[1] + q[2] * target[2] + q[3] * target[3]);
        float squared = 0;
        for (int component = 0; component < 4; component++) {
            q[component] = FloatMath.mix(q[component], sign * target[component], fraction);
            squared += q[component] * q[component];
        }
        for (int component = 0; component < 4; component++) {
            q[component] /= FloatMath.sqrt(squared);
        }
    }

    /** Returns an entry of a unit quaternion's rotation matrix. */
    public static float matrixEntry(float[] q, int row, int column) {
        return rotated(q, column == 0 ? 1 : 0, column == 1 ? 1 : 0, column == 2 ? 1 : 0, row);
    }

    /** Rotates a vector by the inverse of a unit quaternion. */
    public static void rotateBack(float[] rotation, float[] vector) {
        // Rotating by −w is the inverse, since the conjugate and its negative are the same rotation.
        float x = vector[0];
        float y = vector[1];
        float z = vector[2];
        for (int component = 0; component < 3; component++) {
            vector[component] = rotated(rotation, -rotation[3], x, y, z, component);
        }
    }
}
