package mote.api;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A world in which effects play. One thread at a time may use it. */
public interface ParticleSystem {
    /**
     * Starts an effect, by name or id, beside any that are playing.
     *
     * @throws IllegalArgumentException if the library has no such effect
     */
    PlayingEffect play(String effect);

    /**
     * As {@link #play(String)}, after some seconds of simulated time.
     *
     * @throws IllegalArgumentException also if the delay is below 0 or not finite
     */
    PlayingEffect play(String effect, float delay);

    /**
     * Lets a frame's seconds pass, and takes the fixed steps that they pay for: at most eight, after which the rest of
     * the time is dropped. Returns how many it took.
     */
    int update(double seconds);

    /**
     * Sets who is told of markers. Listeners are called at the end of {@link #update}, and may use the system freely.
     */
    void onMarker(Consumer<? super MarkerEvent> listener);

    /** Sets who is told of each particle that dies on the CPU, other than for want of capacity. */
    void onDeath(Consumer<? super ParticleEvent> listener);

    /** Sets who is told of each particle that strikes a collider on the CPU. Resting and sliding do not count. */
    void onCollision(Consumer<? super ParticleEvent> listener);

    /** Until this is called, a floor at height 0 stands in for the game's world. */
    void setColliders(Colliders colliders);

    /** Sets the share of births that take place, from 0 to 1. Above 0, an emitter's first birth nearly always does. */
    void setQuality(float share);

    /** Hides, until the next call, each playing effect whose {@linkplain PlayingEffect#bounds bounds} fail a test. */
    void cull(Predicate<? super Bounds> seen);

    /**
     * Goes over to another version of the library. Each effect that is playing and has not been stopped starts again,
     * under the same handle and with the same settings, after what is left of its delay.
     */
    void reload(EffectLibrary changed);

    /** The limits that have been hit, and the emitters that run on the CPU though they ask not to, one line each. */
    List<String> warnings();

    /** Multiplies the time given to {@link #update}: 0 pauses, and 0.5 is half speed. */
    void setTimeScale(double scale);

    /** Sets a named value to one, three or four numbers. A name that nothing reads is no error. */
    void setParameter(String name, float... value);

    /** Removes everything and turns the clock back to 0. Parameters, listeners and other settings are kept. */
    void reset();

    /**
     * Simulated seconds. The clock is a float that each step adds to, as Confetti's is. From the fifth hour it runs 6 %
     * off, and trails and noise with it, and after days it stops, so {@link #reset} a system between levels.
     */
    float time();

    /** Those on the GPU are estimated. */
    int particleCount();

    /** Whether nothing is alive and nothing more will be born. */
    boolean isFinished();

    /** Shows a reader every particle that is on the CPU and not hidden, a range at a time. */
    void read(Consumer<? super Particles> reader);
}
