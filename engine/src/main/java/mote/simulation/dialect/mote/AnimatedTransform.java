package mote.simulation.dialect.mote;

import java.util.Arrays;
import mote.base.math.ColumnMath;
import mote.base.math.Quaternions;
import mote.simulation.compile.ParentTransforms;
import mote.simulation.compile.TransformTrack;
import mote.simulation.particle.Transform;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/** A transform that transform tracks can be applied to. */
final class AnimatedTransform extends Transform {
    private static final float[] NONE = {};

    /** They are empty until it meets a track, which few of the many emitter instances do. */
    private float[] trackValue = NONE;

    private float[] trackRotation = NONE;
    private @Nullable Column angles;

    void set(float[] newPosition, float[] newRotation) {
        moveTo(newPosition[0], newPosition[1], newPosition[2]);
        turnTo(newRotation[0], newRotation[1], newRotation[2], newRotation[3]);
        scale = 1;
    }

    /** Makes it the identity. */
    void reset() {
        Arrays.fill(position, 0);
        Arrays.fill(rotation, 0);
        rotation[3] = 1;
        scale = 1;
    }

    /** Applies its own track, which translates it, and rotates it about itself. */
    void applyTrack(TransformTrack track, double seconds) {
        if (!track.isEmpty()) {
            evaluate(track, seconds);
            Quaternions.prepend(rotation, trackRotation);
            System.arraycopy(trackRotation, 0, rotation, 0, 4);
            translateAndScale();
        }
    }

    /** Applies the track of each group and nested effect that it is inside. */
    void applyParents(ParentTransforms parents, double seconds) {
        applyParents(parents, 0, seconds);
    }

    /** Applies the track of each nested effect that it is inside. */
    void applyNestedEffects(ParentTransforms parents, double seconds) {
        applyParents(parents, parents.groups(), seconds);
    }

    private void applyParents(ParentTransforms parents, int first, double seconds) {
        for (int i = first; i < parents.tracks().size(); i++) {
            evaluate(parents.tracks().get(i), seconds);
            for (int component = 0; component < 3; component++) {
                position[component] *= trackValue[TransformTrack.COMPONENTS - 1];
            }
            Quaternions.rotate(trackRotation, position);
            Quaternions.prepend(trackRotation, rotation);
            translateAndScale();
        }
    }

    private void evaluate(TransformTrack track, double seconds) {
        if (angles == null) {
            trackValue = new float[TransformTrack.COMPONENTS];
            trackRotation = new float[4];
            angles = new Column(4, 1);
        }
        track.evaluate(seconds, trackValue);
        angles.set(0, trackValue[3], trackValue[4], trackValue[5]);
        Quaternions.fromEuler(angles, 0);
        ColumnMath.get(angles, 0, trackRotation);
    }

    private void translateAndScale() {
        for (int component = 0; component < 3; component++) {
            position[component] += trackValue[component];
        }
        scale *= trackValue[TransformTrack.COMPONENTS - 1];
    }
}
