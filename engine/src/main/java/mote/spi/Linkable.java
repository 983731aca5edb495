package mote.spi;

/** All the particles of a pool, indexed from 0. The columns are read-only. */
public interface Linkable extends Moment {
    int count();

    /** Returns a particle's id. Ids count up in spawn order. */
    long id(int index);

    /** Returns where each particle is shown, motion behaviours included. */
    Column position();

    Column velocity();

    Column color();

    float[] phase();

    /** Returns the spawn times, in seconds on the system's clock. */
    float[] birthTime();

    /** Returns how many links are recorded for a particle. */
    int partners(int index);
}
