package mote.module.force;

import mote.model.project.Force;
import mote.spi.Bodies;

/**
 * Bodies that tell a {@link StableForce} how its acceleration will be used. Those of a {@code confetti} emitter do not,
 * and overshoot as they do in that runtime.
 */
public interface ForceStep extends Bodies {
    Force.Mode mode();

    /** Returns the length of a step in seconds, in any mode. */
    float fullStep();

    /** Whether the force has a curve over life. If not, every strength is 1. */
    boolean hasStrengthCurve();

    /** Returns the value of the force's curve for each body. */
    float[] strengths();

    /** Returns the seconds, times the strength, by which each acceleration is multiplied to give a velocity. */
    float[] exposures();
}
