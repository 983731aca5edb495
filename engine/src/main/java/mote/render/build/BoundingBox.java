package mote.render.build;

import java.util.Arrays;
import mote.simulation.particle.Deformation;
import mote.spi.Column;
import mote.spi.Vec3;

/** An axis-aligned box that grows to include what it is given. */
public final class BoundingBox {
    private static final float[] ORIGIN = new float[3];

    private final float[] min = new float[3];
    private final float[] max = new float[3];
    private final float[] corner = new float[3];

    BoundingBox() {
        clear();
    }

    public Vec3 min() {
        return new Vec3(min[0], min[1], min[2]);
    }

    public Vec3 max() {
        return new Vec3(max[0], max[1], max[2]);
    }

    public boolean isEmpty() {
        return min[0] > max[0] || min[1] > max[1] || min[2] > max[2];
    }

    void clear() {
        Arrays.fill(min, Float.POSITIVE_INFINITY);
        Arrays.fill(max, Float.NEGATIVE_INFINITY);
    }

    void include(BoundingBox other) {
        for (int component = 0; component < 3; component++) {
            min[component] = Math.min(min[component], other.min[component]);
            max[component] = Math.max(max[component], other.max[component]);
        }
    }

    /** Includes another box, after a move and then a deformation. */
    void include(BoundingBox other, Deformation deformation, float[] move) {
        for (int which = 0; !other.isEmpty() && which < 8; which++) {
            for (int component = 0; component < 3; component++) {
                corner[component] =
                        move[component] + ((which >> component & 1) == 0 ? other.min : other.max)[component];
            }
            boolean isInfinite =
                    Float.isInfinite(corner[0]) || Float.isInfinite(corner[1]) || Float.isInfinite(corner[2]);
            deformation.apply(corner);
            include(isInfinite ? ORIGIN : corner, isInfinite ? Float.POSITIVE_INFINITY : 0);
        }
    }

    /** Includes a range of spheres. Comparing leaves NaN out, which is never drawn. */
    void include(Column centers, float[] radii, int start, int end) {
        for (int component = 0; component < 3; component++) {
            float[] places = centers.lane(component);
            float low = min[component];
            float high = max[component];
            for (int i = start; i < end; i++) {
                low = places[i] - radii[i] < low ? places[i] - radii[i] : low;
                high = places[i] + radii[i] > high ? places[i] + radii[i] : high;
            }
            min[component] = low;
            max[component] = high;
        }
    }

    /** Includes a sphere, unless it is NaN, which is never drawn. */
    void include(float[] center, float radius) {
        if (!Float.isNaN(center[0] + center[1] + center[2] + radius)) {
            for (int component = 0; component < 3; component++) {
                min[component] = Math.min(min[component], center[component] - radius);
                max[component] = Math.max(max[component], center[component] + radius);
            }
        }
    }
}
