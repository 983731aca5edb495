package mote.api;

import mote.spi.Column;

/**
 * A range of one emitter's particles. The columns belong to the engine: read them during the call only, and do not
 * write to them.
 */
public interface Particles {
    PlayingEffect effect();

    /** Returns the emitter's name or, if it has none, its id. */
    String emitter();

    /** Returns the first index into the columns. */
    int start();

    /** Returns the index after the last particle. */
    int end();

    /** Returns the positions at which the particles are drawn, in metres. */
    Column position();

    Column velocity();

    /** Returns the rotations, as quaternions. */
    Column rotation();

    Column scale();

    Column color();
}
