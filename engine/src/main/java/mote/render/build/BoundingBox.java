package mote.render.build;

import mote.spi.Vec3;

/** An axis-aligned box that grows to include what it is given. */
public final class BoundingBox {
    private final float[] least = {Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY};
    private final float[] most = {Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY};

    BoundingBox() {}

    public Vec3 least() {
        return new Vec3(least[0], least[1], least[2]);
    }

    public Vec3 most() {
        return new Vec3(most[0], most[1], most[2]);
    }

    boolean isEmpty() {
        return least[0] > most[0];
    }

    /** Includes a sphere, unless it is NaN, which is never drawn. */
    void include(float[] center, float radius) {
        if (!Float.isNaN(center[0] + center[1] + center[2] + radius)) {
            for (int component = 0; component < 3; component++) {
                least[component] = Math.min(least[component], center[component] - radius);
                most[component] = Math.max(most[component], center[component] + radius);
            }
        }
    }
}
