package mote.math;

import mote.spi.Column;
import mote.spi.Rotation;

/** Rotations, in lanes x, y, z and w. */
public final class Quaternions {
    /** Above this cosine two rotations are too close for the sine of the angle between them to divide by. */
    private static final float NEARLY_PARALLEL = 1 - 0x1p-23f;

    private Quaternions() {}

    public static float[] of(Rotation degrees) {
        float halfX = Floats.radians(degrees.x()) * 0.5f;
        float halfY = Floats.radians(degrees.y()) * 0.5f;
        float halfZ = Floats.radians(degrees.z()) * 0.5f;
        float cx = Floats.cos(halfX);
        float cy = Floats.cos(halfY);
        float cz = Floats.cos(halfZ);
        float sx = Floats.sin(halfX);
        float sy = Floats.sin(halfY);
        float sz = Floats.sin(halfZ);
        return new float[] {
            sx * cy * cz - cx * sy * sz,
            cx * sy * cz + sx * cy * sz,
            cx * cy * sz - sx * sy * cz,
            cx * cy * cz + sx * sy * sz
        };
    }

    /** Blends along the sphere, by the shorter arc only if asked. The result is not normalised. */
    public static void mix(float[] a, float[] b, float t, boolean shorterArc, Column out, int index) {
        float cosine = (a[3] * b[3] + a[0] * b[0]) + (a[1] * b[1] + a[2] * b[2]);
        float sign = shorterArc && cosine < 0 ? -1 : 1;
        cosine *= sign;
        float ofA = 1 - t;
        float ofB = t;
        float divisor = 1;
        if (!(cosine > NEARLY_PARALLEL)) {
            float angle = Floats.acos(cosine);
            ofA = Floats.sin(ofA * angle);
            ofB = Floats.sin(ofB * angle);
            divisor = Floats.sin(angle);
        }
        for (int lane = 0; lane < 4; lane++) {
            out.lane(lane)[index] = (ofA * a[lane] + ofB * (sign * b[lane])) / divisor;
        }
    }

    /** A zero quaternion becomes no rotation. */
    public static void normalise(Column rotation, int index) {
        setUnit(rotation, index, rotation.x()[index], rotation.y()[index], rotation.z()[index], rotation.w()[index]);
    }

    /** Turns each rotation by its angular velocity, in radians a second, for one step. */
    public static void integrate(Column rotation, Column spin, float step, int start, int end) {
        for (int i = start; i < end; i++) {
            float px = 0.5f * spin.x()[i] * step;
            float py = 0.5f * spin.y()[i] * step;
            float pz = 0.5f * spin.z()[i] * step;
            float x = rotation.x()[i];
            float y = rotation.y()[i];
            float z = rotation.z()[i];
            float w = rotation.w()[i];
            setUnit(
                    rotation,
                    i,
                    x + px * w + py * z - pz * y,
                    y + py * w + pz * x - px * z,
                    z + pz * w + px * y - py * x,
                    w - px * x - py * y - pz * z);
        }
    }

    private static void setUnit(Column rotation, int index, float x, float y, float z, float w) {
        float length = Floats.sqrt((w * w + x * x) + (y * y + z * z));
        if (length <= 0) {
            rotation.set(index, 0, 0, 0);
            rotation.w()[index] = 1;
        } else {
            float inverse = 1 / length;
            rotation.set(index, x * inverse, y * inverse, z * inverse);
            rotation.w()[index] = w * inverse;
        }
    }
}
