package mote.particle;

import mote.math.Columns;
import mote.math.Floats;
import mote.math.Quaternions;
import mote.spi.Column;
import mote.state.SimulationState;

/** One thing outside any pool: an emitter, or a particle that is triggering one or being drawn. */
public final class Body implements SimulationState {
    public final float[] position = new float[3];
    public final float[] velocity = new float[3];
    public final float[] rotation = new float[4];
    public final float[] spin = new float[3];
    public final float[] shown = new float[3];
    public final float[] color = new float[4];
    public final float[] scale = new float[3];
    private final float[] goal = new float[4];

    public void load(Block block, int index) {
        Columns.get(block.position(), index, position);
        Columns.get(block.velocity(), index, velocity);
        Columns.get(block.rotation(), index, rotation);
        Columns.get(block.spin(), index, spin);
        Columns.get(block.shown(), index, shown);
        Columns.get(block.color(), index, color);
        Columns.get(block.scale(), index, scale);
    }

    /** The block must have a column for spin. */
    public void store(Block block, int index) {
        Columns.set(block.position(), index, position);
        Columns.set(block.velocity(), index, velocity);
        Columns.set(block.rotation(), index, rotation);
        Columns.set(block.spin(), index, spin);
    }

    /**
     * Moves on at its velocity, if that is all there is to do: it has no spin, and its rotation needs no normalising.
     */
    public boolean coast(float seconds) {
        float squared = (rotation[3] * rotation[3] + rotation[0] * rotation[0])
                + (rotation[1] * rotation[1] + rotation[2] * rotation[2]);
        if (spin[0] != 0 || spin[1] != 0 || spin[2] != 0 || Floats.sqrt(squared) != 1) {
            return false;
        }
        for (int lane = 0; lane < 3; lane++) {
            position[lane] += velocity[lane] * seconds;
            shown[lane] = position[lane];
        }
        return true;
    }

    void approach(float[] own, Column goals, int index, float share) {
        for (int lane = 0; lane < own.length; lane++) {
            own[lane] = Floats.mix(own[lane], goals.lane(lane)[index], share);
        }
    }

    void approachRotation(Column goals, int index, float share) {
        Columns.get(goals, index, goal);
        Quaternions.approach(rotation, goal, share);
    }
}
