package mote.module.force;

import mote.spi.Column;

/** Vectors across an axis. */
final class AroundAxis {
    private AroundAxis() {}

    /** Writes {@code outward·q + tangential·up×q}, where {@code q} is a body's offset from a unit axis. */
    static void set(float[] up, Column offsets, int index, float outward, float tangential, Column out) {
        float x = offsets.x()[index];
        float y = offsets.y()[index];
        float z = offsets.z()[index];
        out.set(
                index,
                x * outward + (up[1] * z - y * up[2]) * tangential,
                y * outward + (up[2] * x - z * up[0]) * tangential,
                z * outward + (up[0] * y - x * up[1]) * tangential);
    }
}
