package mote.api;

import mote.spi.Column;

/** Some particles of one emitter. The columns are the engine's own: read them during the call, and do not write. */
public interface Particles {
    PlayingEffect effect();

    /** The emitter's name or, if it has none, its id. */
    String emitter();

    /** The first index into the columns. */
    int start();

    /** One past the last. */
    int end();

    /** Where each is shown, in metres. */
    Column position();

    Column velocity();

    /** Quaternions. */
    Column rotation();

    Column scale();

    Column color();
}
