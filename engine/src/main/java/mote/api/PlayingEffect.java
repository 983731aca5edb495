package mote.api;

import java.util.Optional;

/**
 * An instance of an effect. Whatever is set before the next {@link ParticleSystem#update} applies from its start.
 *
 * <p>Its transform positions, rotates and scales new particles. World-space particles then move independently, under
 * forces and colliders that stay where the file has them. Local-space particles move with the instance, until a
 * {@link #restart} leaves them behind.
 */
public interface PlayingEffect {
    /**
     * Moves it to a position, in metres, during the next {@link ParticleSystem#update}, spawning particles along the
     * path. Before its first step, and after a {@link #restart}, it jumps there instead.
     *
     * @throws IllegalArgumentException if a coordinate is not finite
     */
    void moveTo(float x, float y, float z);

    /**
     * Rotates it to a quaternion, in the same way as {@link #moveTo}.
     *
     * @throws IllegalArgumentException if the quaternion has no length
     */
    void turnTo(float x, float y, float z, float w);

    /**
     * Scales it, in the same way as {@link #moveTo}.
     *
     * @throws IllegalArgumentException unless the size is above 0
     */
    void scaleTo(float size);

    /**
     * Sets the random seed, from its next start on. The same seed plays the same; without one, every instance differs.
     * The noise forces and the sub-emitters of {@code confetti} emitters also depend on what else the system has
     * played.
     */
    void setSeed(long seed);

    /**
     * Sets the fraction of particles that are spawned, from 0 to 1. It multiplies the
     * {@linkplain ParticleSystem#setQuality system's quality}.
     */
    void setQuality(float fraction);

    /**
     * Shows or hides it. A hidden effect is still simulated, but is neither drawn nor {@linkplain ParticleSystem#read
     * read}.
     */
    void setVisible(boolean visible);

    /** Stops its emitters and sub-emitters, so that no more particles spawn. Live particles finish their lifetimes. */
    void stop();

    /** Stops it, and starts it from the beginning. */
    void restart();

    /** Whether none of its particles is alive and no more will be spawned. */
    boolean isFinished();

    /**
     * Returns a box around all that it would draw now, or empty if that is nothing. The box is infinite while a GPU,
     * stateless or wrapped emitter runs. The first call after an update visits every particle of the system.
     */
    Optional<Bounds> bounds();
}
