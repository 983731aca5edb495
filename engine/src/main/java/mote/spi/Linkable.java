package mote.spi;

/** All the particles of a pool, indexed from 0. The columns are for reading only. */
public interface Linkable extends Moment {
    int count();

    /** Ids count up in order of birth. */
    long id(int index);

    /** Where each is shown, motion behaviours included. */
    Column position();

    Column velocity();

    Column color();

    float[] phase();

    /** Seconds on the system's clock. */
    float[] birthTime();

    /** How many partners the particle is on record as having. */
    int partners(int index);
}
