package mote.simulation.particle;

import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.spi.Column;

/**
 * The way from where an effect instance was, at the time that is drawn, to where its game has it now. Steps end before
 * frames do, so without it an effect would be drawn up to a step behind what carries it.
 */
public final class CarrierOffset {
    /**
     * In seconds. World-space particles start out moved with their emitter, and settle into their places by this age.
     */
    public static final float SETTLING_TIME = 0.1f;

    private final Transform from = new Transform();

    /** Its position is where the instance is now; its rotation and scale are relative to {@link #from}. */
    private final Transform change = new Transform();

    private final float[] moved = new float[3];
    private boolean isZero = true;

    /** Returns the fraction of the offset that a world-space particle of some age is drawn with. */
    public static float weightAt(float age) {
        return age >= SETTLING_TIME ? 0 : FloatMath.saturate(1 - age / SETTLING_TIME);
    }

    public boolean isZero() {
        return isZero;
    }

    public boolean isTranslationOnly() {
        return isZero || change.isTranslationOnly();
    }

    /** Moves a point by a fraction of the offset. */
    public void apply(float[] point, float weight) {
        if (isZero) {
            return;
        }
        for (int component = 0; component < 3; component++) {
            moved[component] = point[component] - from.position[component];
        }
        change.applyToPoint(moved);
        for (int component = 0; component < 3; component++) {
            point[component] = FloatMath.mix(point[component], moved[component], weight);
        }
    }

    /** Does the same to an entry of a column, without copying it. The offset must not be zero. */
    public void apply(Column points, int index, float weight) {
        float x = points.x()[index];
        float y = points.y()[index];
        float z = points.z()[index];
        points.set(index, x - from.position[0], y - from.position[1], z - from.position[2]);
        if (!Quaternions.isIdentity(change.rotation)) {
            Quaternions.rotate(change.rotation, points, index);
        }
        points.set(
                index,
                FloatMath.mix(x, points.x()[index] * change.scale + change.position[0], weight),
                FloatMath.mix(y, points.y()[index] * change.scale + change.position[1], weight),
                FloatMath.mix(z, points.z()[index] * change.scale + change.position[2], weight));
    }

    public void applyToVector(float[] vector) {
        if (!isZero) {
            Quaternions.rotate(change.rotation, vector);
            for (int component = 0; component < 3; component++) {
                vector[component] *= change.scale;
            }
        }
    }

    public void apply(Transform transform) {
        if (!isZero) {
            apply(transform.position, 1);
            Quaternions.prepend(change.rotation, transform.rotation);
            transform.scale *= change.scale;
        }
    }

    void clear() {
        isZero = true;
    }

    /** Starts from a fraction of the way back from one step's transform to the previous step's. */
    void set(Transform last, Transform previous, float lagFraction, Transform to) {
        from.set(last);
        if (lagFraction > 0) {
            from.approach(previous, lagFraction);
        }
        isZero = from.isSameAs(to);
        change.moveTo(to.position[0], to.position[1], to.position[2]);
        change.turnTo(-from.rotation[0], -from.rotation[1], -from.rotation[2], from.rotation[3]);
        Quaternions.prepend(to.rotation, change.rotation);
        change.scale = to.scale / from.scale;
    }
}
