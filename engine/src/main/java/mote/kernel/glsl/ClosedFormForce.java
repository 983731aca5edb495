package mote.kernel.glsl;

import mote.spi.Vec3;

/** A force of the form {@code pull − drag · velocity}, under which a particle's path has a closed form. */
public interface ClosedFormForce {
    /** Metres a second squared. */
    Vec3 pull();

    /** Per second. */
    float drag();
}
