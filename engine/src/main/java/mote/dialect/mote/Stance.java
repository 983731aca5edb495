package mote.dialect.mote;

import mote.compile.Journey;
import mote.compile.Placing;
import mote.math.Columns;
import mote.math.Quaternions;
import mote.particle.Transform;
import mote.spi.Column;

/** A transform that journeys can carry along. */
final class Stance extends Transform {

    private final float[] pose = new float[Journey.LANES];
    private final float[] poseTurn = new float[4];
    private final Column angles = new Column(4, 1);

    void set(float[] newPlace, float[] newTurn) {
        System.arraycopy(newPlace, 0, place, 0, 3);
        System.arraycopy(newTurn, 0, turn, 0, 4);
        size = 1;
    }

    /** Goes on a journey of its own, which shifts it, and turns it about itself. */
    void follow(Journey journey, double seconds) {
        if (!journey.isEmpty()) {
            read(journey, seconds);
            Quaternions.prepend(turn, poseTurn);
            System.arraycopy(poseTurn, 0, turn, 0, 4);
            shift();
        }
    }

    /** Is carried by each group and inner effect that it stands in. */
    void ride(Placing placing, double seconds) {
        for (int i = 0; i < placing.carriers().size(); i++) {
            read(placing.carriers().get(i), seconds);
            for (int lane = 0; lane < 3; lane++) {
                place[lane] *= pose[Journey.LANES - 1];
            }
            Quaternions.rotate(poseTurn, place);
            Quaternions.prepend(poseTurn, turn);
            shift();
        }
    }

    private void read(Journey journey, double seconds) {
        journey.poseAt(seconds, pose);
        angles.set(0, pose[3], pose[4], pose[5]);
        Quaternions.fromEuler(angles, 0);
        Columns.get(angles, 0, poseTurn);
    }

    private void shift() {
        for (int lane = 0; lane < 3; lane++) {
            place[lane] += pose[lane];
        }
        size *= pose[Journey.LANES - 1];
    }
}
