package mote.api;

import java.util.function.Consumer;

/** A world in which effects play. One thread at a time may use it. */
public interface ParticleSystem {
    /**
     * Starts an effect, by name or id, beside any that are playing.
     *
     * @throws IllegalArgumentException if the library has no such effect
     */
    PlayingEffect play(String effect);

    /** As {@link #play(String)}, after some seconds of simulated time. */
    PlayingEffect play(String effect, float delay);

    /**
     * Lets a frame's seconds pass, and takes the fixed steps that they pay for: at most eight, after which the rest of
     * the time is dropped. Returns how many it took.
     */
    int update(double seconds);

    /** Sets who is told of markers. It is called during {@link #update}, and may play or stop effects. */
    void onMarker(Consumer<? super MarkerEvent> listener);

    /** Multiplies the time given to {@link #update}: 0 pauses, and 0.5 is half speed. */
    void setTimeScale(double scale);

    /** Sets a named value to one, three or four numbers. A name that nothing reads is no error. */
    void setParameter(String name, float... value);

    /** Removes everything and turns the clock back to 0. Parameters and the time scale are kept. */
    void reset();

    /** Simulated seconds. */
    float time();

    int particleCount();

    /** Whether nothing is alive and nothing more will be born. */
    boolean isFinished();

    /** Shows every live particle to a reader, a range at a time. */
    void read(Consumer<? super Particles> reader);
}
