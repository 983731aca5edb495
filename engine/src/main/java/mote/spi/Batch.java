package mote.spi;

/** A range of indices into columns. A kernel must not change the rest of each column. */
public interface Batch extends Moment {
    int start();

    /** Returns the index after the last. */
    int end();

    /** Returns a {@linkplain Setup#scratch scratch column}. Its contents are not kept from one call to the next. */
    Column scratch(int handle);
}
