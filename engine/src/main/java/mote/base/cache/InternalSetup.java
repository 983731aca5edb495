package mote.base.cache;

import mote.spi.Setup;

/**
 * What built-in modules may ask for beyond the public {@link Setup}. Every setup that the engine creates implements it.
 */
public interface InternalSetup extends Setup {
    static InternalSetup of(Setup setup) {
        return (InternalSetup) setup;
    }

    TableCache tableCache();

    /** Returns the value that a {@linkplain #randomStream random stream} hashes into a {@code mote} particle's seed. */
    int saltOf(int stream);

    /** Like {@link #memory}, but not reset when a looping emitter starts its next cycle. */
    int persistentMemory(double initial);

    /** Returns the length of a full step in seconds. {@link Moment#step} can be shorter. */
    float fullStep();
}
