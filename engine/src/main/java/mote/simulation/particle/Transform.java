package mote.simulation.particle;

import mote.base.math.Quaternions;
import mote.base.state.SimulationState;

/** A position, a rotation and a uniform scale. */
public class Transform implements SimulationState {
    public final float[] place = new float[3];
    public final float[] turn = {0, 0, 0, 1};
    public float size = 1;

    public final void set(Transform other) {
        System.arraycopy(other.place, 0, place, 0, 3);
        System.arraycopy(other.turn, 0, turn, 0, 4);
        size = other.size;
    }

    public final void moveTo(float x, float y, float z) {
        place[0] = x;
        place[1] = y;
        place[2] = z;
    }

    /** Whether it is only a translation. */
    public final boolean isUpright() {
        return size == 1 && turn[0] == 0 && turn[1] == 0 && turn[2] == 0;
    }

    /** Transforms a point from its local space to its parent space. */
    public final void carry(float[] point) {
        Quaternions.rotate(turn, point);
        for (int component = 0; component < 3; component++) {
            point[component] = point[component] * size + place[component];
        }
    }

    /** Transforms a child transform from its local space to its parent space. */
    public final void carry(Transform inner) {
        carry(inner.place);
        Quaternions.prepend(turn, inner.turn);
        inner.size *= size;
    }
}
