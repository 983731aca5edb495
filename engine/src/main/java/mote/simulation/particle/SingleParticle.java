package mote.simulation.particle;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/** One body outside any pool: an emitter, or a particle that is triggering one or being drawn. */
public final class SingleParticle implements SimulationState {
    public final float[] position = new float[3];
    public final float[] velocity = new float[3];
    public final float[] travelVelocity = new float[3];
    public final float[] rotation = new float[4];
    public final float[] spin = new float[3];
    public final float[] shown = new float[3];
    public final float[] color = new float[4];
    public final float[] scale = new float[3];

    /** Null until it is needed, which for an emitter is never. */
    private @Nullable Column turned;

    public void load(ParticleBlock block, int index) {
        ColumnMath.get(block.position(), index, position);
        ColumnMath.get(block.velocity(), index, velocity);
        ColumnMath.get(block.travelVelocity(), index, travelVelocity);
        ColumnMath.get(block.rotation(), index, rotation);
        ColumnMath.get(block.spin(), index, spin);
        ColumnMath.get(block.shown(), index, shown);
        ColumnMath.get(block.color(), index, color);
        ColumnMath.get(block.scale(), index, scale);
    }

    /** The block must have a column for spin. */
    public void store(ParticleBlock block, int index) {
        ColumnMath.set(block.position(), index, position);
        ColumnMath.set(block.velocity(), index, velocity);
        ColumnMath.set(block.rotation(), index, rotation);
        ColumnMath.set(block.spin(), index, spin);
    }

    /** Moves at its velocity and returns true, if that is all there is to do. */
    public boolean tryMoveLinearly(float seconds) {
        if (!keepsRotation()) {
            return false;
        }
        for (int component = 0; component < 3; component++) {
            position[component] += velocity[component] * seconds;
            shown[component] = position[component];
        }
        return true;
    }

    /** Whether it stays as it is, without a force. */
    public boolean isAtRest() {
        return velocity[0] == 0 && velocity[1] == 0 && velocity[2] == 0 && keepsRotation();
    }

    /** Whether it has no spin, and its rotation needs no normalising. */
    private boolean keepsRotation() {
        float squared = (rotation[3] * rotation[3] + rotation[0] * rotation[0])
                + (rotation[1] * rotation[1] + rotation[2] * rotation[2]);
        return spin[0] == 0 && spin[1] == 0 && spin[2] == 0 && FloatMath.sqrt(squared) == 1;
    }

    void approach(float[] values, Column targets, int index, float fraction) {
        for (int component = 0; component < values.length; component++) {
            values[component] = FloatMath.mix(values[component], targets.lane(component)[index], fraction);
        }
    }

    /** Turns the rotation of a particle that has just been loaded by some seconds more of its spin. */
    void turn(ParticleBlock block, int index, float seconds) {
        if (Quaternions.isSpinning(block.spin(), index)) {
            turned = turned == null ? new Column(4, 1) : turned;
            Quaternions.turn(block.rotation(), block.spin(), index, seconds, turned, 0);
            ColumnMath.get(turned, 0, rotation);
        }
    }
}
