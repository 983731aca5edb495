package mote.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An instance of an effect. Whatever is set before the next {@link ParticleSystem#update} applies from its start. It
 * stays safe to use after it has finished, and can then be {@linkplain #restart restarted}.
 *
 * <p>Moving, turning, mirroring or scaling it does just that to the effect, with its forces and colliders. Gravity and
 * wind keep the world's directions, and world-space particles stay where they were spawned.
 *
 * <p>A parameter that it has not set has the system's value. Setting one that its file does not have is an error.
 *
 * <p>A method that throws {@link IllegalArgumentException}, as all do for a number that is not finite, changes nothing.
 */
public interface PlayingEffect extends ParameterTarget {
    /**
     * Moves it to a position, in metres, during the next {@link ParticleSystem#update}, spawning particles along the
     * path. Before its first step, after a {@link #restart} and while it is paused, it jumps there instead.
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
     * Scales it along each of its own axes. A factor below 0 mirrors it.
     *
     * @throws IllegalArgumentException if one is 0
     */
    void scaleTo(float x, float y, float z);

    /**
     * Moves, rotates, scales and mirrors it by a matrix of 16 floats in OpenGL's order, in the same way as
     * {@link #moveTo}.
     *
     * @throws IllegalArgumentException if the matrix flattens space, or has a perspective
     */
    void setTransform(float[] matrix);

    /**
     * Makes it jump to a position, leaving no particles or trails along the way. Any other change to its transform
     * before the next update is part of the jump.
     */
    void teleportTo(float x, float y, float z);

    /** Returns the names of the bones that the artist has attached it, or any of its emitters, to. */
    List<String> sockets();

    /**
     * Moves what is attached to a socket, in the same way as {@link #moveTo}. The matrix is the bone's in the world, in
     * OpenGL's order, and its scale is ignored. Until a socket is set, its emitters move with the effect.
     *
     * @throws IllegalArgumentException if it has no such socket, or the matrix flattens space or has a perspective
     */
    void setSocket(String name, float[] matrix);

    /** Sets the mesh that its {@code CharacterSurface} shapes spawn on; null for none. */
    void setSurface(@Nullable SurfaceMesh mesh);

    /**
     * Sets the random seed, from its next start on. The same seed plays the same; without one, every instance differs.
     * The noise forces and the sub-emitters of {@code confetti} emitters also depend on what else the system has
     * played.
     */
    void setSeed(long seed);

    /**
     * Multiplies its time, on top of the {@linkplain ParticleSystem#setTimeScale system's scale}. It may be 0 or more.
     */
    void setSpeed(float speed);

    /** Stops or resumes its time. It is still drawn, and can still be moved. */
    void setPaused(boolean paused);

    /**
     * Multiplies its colours, in linear light, and its opacity, at once and for every particle. None may be below 0.
     */
    void setTint(float red, float green, float blue, float alpha);

    /**
     * Sets the fraction of particles that are spawned, from 0 to 1. It multiplies the
     * {@linkplain ParticleSystem#setQuality system's quality}.
     */
    void setQuality(float fraction);

    /**
     * Shows or hides it. A hidden effect is neither drawn nor {@linkplain ParticleSystem#read read}. It is still
     * simulated, unless it {@linkplain #setSleepWhenHidden sleeps}.
     */
    void setVisible(boolean visible);

    /**
     * Sets whether it stops simulating while it is hidden or culled, once it has settled into its loops. It catches up
     * when it is shown again. The default is in its file.
     */
    void setSleepWhenHidden(boolean sleeps);

    /** Sets its priority under a {@linkplain ParticleSystem#setParticleBudget budget}. The default is in its file. */
    void setPriority(float priority);

    /**
     * Puts it on the layers whose bits are set. It is drawn and read with any mask that has one of them. The default is
     * 1.
     */
    void setLayers(int layerMask);

    /** Attaches an object of the game's, to be found again from an event. */
    void setUserData(@Nullable Object data);

    @Nullable
    Object userData();

    /** Sets what is called at the end of the update in which it finishes, or of the next after a {@link #kill}. */
    void onFinish(Consumer<? super PlayingEffect> listener);

    /**
     * Starts the emitters that wait for a trigger, unless it has been stopped.
     *
     * @throws IllegalArgumentException if none of its emitters waits for that name
     */
    void trigger(String name);

    /**
     * Stops its emitters and sub-emitters, and starts those that wait for a stop. Live particles finish their
     * lifetimes, and it then finishes.
     */
    void stop();

    /** Removes all its particles at once, and starts nothing more. */
    void kill();

    /** Starts it from the beginning. Its live particles finish their lifetimes where they are, and no outro plays. */
    void restart();

    /**
     * Simulates it at once to some seconds from its start, reporting no events. Going back plays it again from the
     * beginning, with the same seed and without its stop or its triggers. Place it and set its parameters first.
     *
     * @throws IllegalArgumentException if the time is below 0 or over an hour
     */
    void seek(double seconds);

    /** Returns the seconds from its start, on its own clock; below 0 during its delay. */
    double time();

    /** Returns the number of its live particles. Those on the GPU are estimated. */
    int particleCount();

    /**
     * Whether none of its particles is alive and no more will be spawned. One that waits for a trigger or a stop has
     * not finished.
     */
    boolean isFinished();

    /**
     * Returns a box around all that it would draw now, or empty if that is nothing. The box is infinite while a GPU,
     * stateless or wrapped emitter has particles. It visits each of its particles. Those of {@code confetti} emitters
     * are visited for all effects at once, and only once a step.
     */
    Optional<Bounds> bounds();
}
