package mote.api;

import java.util.Optional;

/**
 * One playing of an effect. What is set before the next {@link ParticleSystem#update} holds from its start.
 *
 * <p>Its transform places, turns and scales what is born. Particles in world space then go their own way, under forces
 * and colliders that stay where the file has them; those in local space go along, until a {@link #restart} leaves them
 * behind.
 */
public interface PlayingEffect {
    /**
     * Carries it to a place, in metres, by the end of the next {@link ParticleSystem#update}, bearing particles along
     * the way. Before its first step, and after a {@link #restart}, it jumps there instead.
     */
    void moveTo(float x, float y, float z);

    /**
     * Turns it in the same way, to a quaternion.
     *
     * @throws IllegalArgumentException if that has no length
     */
    void turnTo(float x, float y, float z, float w);

    /**
     * Scales it in the same way.
     *
     * @throws IllegalArgumentException unless the size is above 0
     */
    void scaleTo(float size);

    /**
     * From its next start on, it plays the same whenever it has this seed. Otherwise every playing differs. The noise
     * forces and the children of {@code confetti} emitters also depend on what else the system has played.
     */
    void setSeed(long seed);

    /**
     * Sets the share of births that take place, from 0 to 1. It multiplies the {@linkplain ParticleSystem#setQuality
     * system's}.
     */
    void setQuality(float share);

    /** A hidden effect goes on being simulated, and is neither drawn nor {@linkplain ParticleSystem#read read}. */
    void setVisible(boolean visible);

    /** Ends its emitters gently: no more are born, and those that are alive live out their lives. */
    void stop();

    /** Stops it, and starts it from the beginning. */
    void restart();

    /** Whether nothing of it is alive and nothing more will come. */
    boolean isFinished();

    /**
     * A box around all that it would draw now; empty if that is nothing. It is infinite while a GPU, stateless or
     * wrapped emitter runs. The first call after an update goes over every particle of the system.
     */
    Optional<Bounds> bounds();
}
