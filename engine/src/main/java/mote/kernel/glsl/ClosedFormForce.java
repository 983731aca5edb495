package mote.kernel.glsl;

import mote.spi.Vec3;

/** A force of the form {@code acceleration − drag · velocity}, under which a particle's path has a closed form. */
public interface ClosedFormForce {
    /** Returns the constant acceleration, in metres per second squared. */
    Vec3 constantAcceleration();

    /** Returns the drag coefficient, per second. */
    float drag();
}
