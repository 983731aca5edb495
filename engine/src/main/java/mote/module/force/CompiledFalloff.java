package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.module.force.FieldFalloff.Falloff;
import mote.spi.Bodies;
import mote.spi.Column;

/** A {@link FieldFalloff} as kernels use it. */
record CompiledFalloff(LiveVector liveOrigin, LiveNumber liveRadius, Falloff falloff) {
    /**
     * Writes each body's offset from the origin and, in the fourth component, its weight: from 1 at the origin to 0
     * beyond the radius.
     */
    private void computeOffsets(Bodies bodies, Column offset) {
        float[] origin = liveOrigin.get(bodies);
        float radius = liveRadius.get(bodies);
        int start = bodies.start();
        int end = bodies.end();
        shift(bodies.position().x(), -origin[0], offset.x(), start, end);
        shift(bodies.position().y(), -origin[1], offset.y(), start, end);
        shift(bodies.position().z(), -origin[2], offset.z(), start, end);
        float[] x = offset.x();
        float[] y = offset.y();
        float[] z = offset.z();
        float[] weight = offset.w();
        float radiusSquared = radius == 0 ? 1 : radius * radius;
        for (int i = start; i < end; i++) {
            weight[i] = 1 - FloatMath.lengthSquared(x[i], y[i], z[i]) / radiusSquared;
        }
        if (falloff == Falloff.CONSTANT) {
            for (int i = start; i < end; i++) {
                weight[i] = radius != 0 && weight[i] < 0 ? 0 : 1;
            }
            return;
        }
        for (int i = start; i < end; i++) {
            float remaining = FloatMath.max(0, weight[i]);
            weight[i] = falloff == Falloff.LINEAR
                    ? remaining
                    : falloff == Falloff.QUADRATIC ? remaining * remaining : remaining * remaining * remaining;
        }
    }

    private static void shift(float[] values, float by, float[] out, int start, int end) {
        for (int i = start; i < end; i++) {
            out[i] = values[i] + by;
        }
    }

    /** Accelerates straight away from the origin, or towards it if the strength is negative. */
    void push(Bodies bodies, float strength, Column work, Column acceleration) {
        int start = bodies.start();
        int end = bodies.end();
        computeOffsets(bodies, work);
        ColumnMath.copy(work, acceleration, start, end);
        ColumnMath.lengths(acceleration, work.x(), start, end);
        // In the mote dialect a body at the origin is not pushed. Confetti makes it NaN.
        if (bodies instanceof ForceStep) {
            float[] distances = work.x();
            for (int i = start; i < end; i++) {
                distances[i] = Math.max(distances[i], FieldFalloff.MIN_DISTANCE);
            }
        }
        ColumnMath.invert(work.x(), start, end);
        ColumnMath.scale(acceleration, work.x(), start, end);
        ColumnMath.setScaled(acceleration, acceleration, strength, start, end);
        ColumnMath.scale(acceleration, work.w(), start, end);
    }

    /**
     * Writes each body's offset from the line through the origin along a unit axis, with its weight in the fourth
     * component. The weight is 0 on the line. The distances from it go in an array of their own.
     */
    void computeRadialOffsets(float[] axis, Bodies bodies, Column radial, float[] distances) {
        int start = bodies.start();
        int end = bodies.end();
        computeOffsets(bodies, radial);
        ColumnMath.dot(radial, axis, distances, start, end);
        for (int component = 0; component < 3; component++) {
            float along = axis[component];
            float[] offset = radial.lane(component);
            for (int i = start; i < end; i++) {
                offset[i] -= along * distances[i];
            }
        }
        ColumnMath.lengths(radial, distances, start, end);
        float[] weight = radial.w();
        for (int i = start; i < end; i++) {
            if (distances[i] * distances[i] < FieldFalloff.ON_AXIS_SQUARED) {
                weight[i] = 0;
            }
        }
    }
}
