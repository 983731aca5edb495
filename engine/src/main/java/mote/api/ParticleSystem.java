package mote.api;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import mote.draw.SceneLight;

/**
 * A world in which effects play, from the library that made it and from any others. One thread at a time may use it.
 *
 * <p>Its parameters are the defaults of its instances, in every library that has one of the name. A name that nothing
 * reads is ignored, since a later library may have it.
 */
public interface ParticleSystem extends ParameterTarget {
    /**
     * Starts an effect, by name or id, beside any that are playing.
     *
     * @throws IllegalArgumentException if the library has no such effect
     */
    PlayingEffect play(String effect);

    /**
     * Like {@link #play(String)}, but starts after a delay in simulated seconds.
     *
     * @throws IllegalArgumentException also if the delay is below 0 or not finite
     */
    PlayingEffect play(String effect, float delay);

    /** Like {@link #play(String)}, for an effect of any library. It is sorted and drawn with all the others. */
    PlayingEffect play(EffectLibrary library, String effect);

    PlayingEffect play(EffectLibrary library, String effect, float delay);

    /**
     * Compiles a library's effects now, which the first {@link #play(EffectLibrary, String)} would otherwise do. The
     * system lets go of them once the library has been garbage collected.
     */
    void preload(EffectLibrary library);

    /**
     * Spends some seconds of a loading screen on playing its libraries' effects unseen, so that the JVM has compiled
     * the engine before the first frames. Call it once in a program; on two cores the JVM needs about five seconds. It
     * changes nothing in this system.
     */
    void warmUp(double seconds);

    /**
     * Advances by a frame's time, in fixed steps, and returns their number. After a stall it catches up by at most 8/60
     * s, or eight steps if that is longer, and drops the rest. The time scale does not count against this.
     */
    int update(double seconds);

    /**
     * Sets the listener for markers. All listeners are called at the end of {@link #update}, and may use the system
     * freely. If one calls {@link #update}, the events of that call come with the next.
     */
    void onMarker(Consumer<? super MarkerEvent> listener);

    /**
     * Sets the listener for deaths of CPU particles. Particles that are removed because their emitter is at capacity
     * are not reported.
     */
    void onDeath(Consumer<? super ParticleEvent> listener);

    /** Sets the listener for collisions of CPU particles. Resting and sliding are not reported. */
    void onCollision(Consumer<? super ParticleEvent> listener);

    /** Sets the game's collision geometry. The default is a floor at height 0. */
    void setColliders(Colliders colliders);

    /**
     * Sets the fraction of particles that are spawned, from 0 to 1. Above 0, an emitter's first particle is nearly
     * always spawned.
     */
    void setQuality(float fraction);

    /**
     * Sets the point from which effects' detail levels are measured, usually the camera's. Until then all play in full.
     */
    void setViewer(float x, float y, float z);

    /**
     * Sets the sun and the ambient light that lit particles are drawn in. The default is {@link SceneLight#DEFAULT}.
     */
    void setSceneLight(SceneLight light);

    /**
     * Sets the number of live particles to keep within. Beyond it, each update removes whole instances: those of the
     * lowest priority first, then the hidden, the farthest from the viewer, and the oldest. One that loops comes back
     * when there is room. The most important instance always stays.
     */
    void setParticleBudget(int particles);

    /**
     * Sets about how many live particles a GPU or stateless emitter may have in one instance, if it has to run on the
     * CPU. One with more spawns an even fraction of them, draws its sprites larger to cover as much, and is listed in
     * the {@link #warnings}. By default there is no limit.
     */
    void setFallbackBudget(int particles);

    /**
     * Hides, until the next call, each playing effect whose {@linkplain PlayingEffect#bounds bounds} fail a test of
     * whether a box reaches into the view. To save time it first tests the position of one particle, and shows the
     * effect if that passes.
     */
    void cull(Predicate<? super Bounds> isVisible);

    /**
     * Switches to another version of a library: of the one from the same file, or else of the one that made the system.
     * Each of its effects that is playing and has not been stopped restarts, with the same handle and settings, after
     * what is left of its delay. From then on, a parameter or a trigger that an instance lacks is a
     * {@linkplain #warnings warning}, and not an error, since an edit may have removed it.
     */
    void reload(EffectLibrary changed);

    /** Returns one line for each limit that has been hit, and for each emitter that has fallen back to the CPU. */
    List<String> warnings();

    /** Multiplies the time given to {@link #update}: 0 pauses, and 0.5 is half speed. */
    void setTimeScale(double scale);

    /** Removes all effects and resets the clock to 0. Parameters, listeners and other settings are kept. */
    void reset();

    /** Returns the simulated time in seconds. */
    float time();

    /** Returns the number of live particles. Those on the GPU are estimated. */
    int particleCount();

    /** Whether no particle is alive and no more will be spawned. */
    boolean isFinished();

    /** Passes every visible CPU particle to a reader, one range at a time. */
    void read(Consumer<? super Particles> reader);

    /** Does the same for the effects on one of the {@linkplain PlayingEffect#setLayers layers} of a mask. */
    void read(int layerMask, Consumer<? super Particles> reader);
}
