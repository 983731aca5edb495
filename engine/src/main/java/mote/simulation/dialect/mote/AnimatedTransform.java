package mote.simulation.dialect.mote;

import mote.base.math.ColumnMath;
import mote.base.math.Quaternions;
import mote.simulation.compile.ParentTransforms;
import mote.simulation.compile.TransformTrack;
import mote.simulation.particle.Transform;
import mote.spi.Column;

/** A transform that transform tracks can be applied to. */
final class AnimatedTransform extends Transform {

    private final float[] pose = new float[TransformTrack.LANES];
    private final float[] poseTurn = new float[4];
    private final Column angles = new Column(4, 1);

    void set(float[] newPlace, float[] newTurn) {
        System.arraycopy(newPlace, 0, place, 0, 3);
        System.arraycopy(newTurn, 0, turn, 0, 4);
        size = 1;
    }

    /** Applies its own track, which translates it, and rotates it about itself. */
    void follow(TransformTrack track, double seconds) {
        if (!track.isEmpty()) {
            read(track, seconds);
            Quaternions.prepend(turn, poseTurn);
            System.arraycopy(poseTurn, 0, turn, 0, 4);
            shift();
        }
    }

    /** Applies the track of each group and nested effect that it is inside. */
    void ride(ParentTransforms parents, double seconds) {
        for (int i = 0; i < parents.carriers().size(); i++) {
            read(parents.carriers().get(i), seconds);
            for (int component = 0; component < 3; component++) {
                place[component] *= pose[TransformTrack.LANES - 1];
            }
            Quaternions.rotate(poseTurn, place);
            Quaternions.prepend(poseTurn, turn);
            shift();
        }
    }

    private void read(TransformTrack track, double seconds) {
        track.poseAt(seconds, pose);
        angles.set(0, pose[3], pose[4], pose[5]);
        Quaternions.fromEuler(angles, 0);
        ColumnMath.get(angles, 0, poseTurn);
    }

    private void shift() {
        for (int component = 0; component < 3; component++) {
            place[component] += pose[component];
        }
        size *= pose[TransformTrack.LANES - 1];
    }
}
