package mote.base.cache;

import mote.spi.Setup;

/**
 * What Mote's own modules may ask for beyond the public {@link Setup}. Every setup that the engine hands out is one.
 */
public interface InternalSetup extends Setup {
    static InternalSetup of(Setup setup) {
        return (InternalSetup) setup;
    }

    TableCache tableCache();

    /** What a {@linkplain #randomStream stream} folds into a {@code mote} particle's seed. */
    int saltOf(int stream);

    /** Like {@link #memory}, but not set back when a looping emitter starts its next round. */
    int lastingMemory(double initial);

    /** The length of a whole step in seconds, which {@link Moment#step} is not always. */
    float wholeStep();
}
