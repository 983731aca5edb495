package mote.api;

/**
 * One playing of an effect. Its {@code mote} emitters obey it; Confetti has no such control, so {@code confetti} ones
 * do not.
 */
public interface PlayingEffect {
    /**
     * Carries it to a place, in metres, by the end of the next {@link ParticleSystem#update}, bearing particles along
     * the way. Before its first step, and after a {@link #restart}, it jumps there instead.
     */
    void moveTo(float x, float y, float z);

    /** Ends its emitters gently: no more are born, and those that are alive live out their lives. */
    void stop();

    /** Stops it, and starts it from the beginning with new randomness. */
    void restart();
}
