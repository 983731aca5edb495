package mote.spi;

/** A range of indices into columns. A kernel must leave the rest of each column alone. */
public interface Batch extends Moment {
    int start();

    /** One past the last index. */
    int end();

    /** A {@linkplain Setup#scratch work column}. It keeps nothing from one call to the next. */
    Column scratch(int handle);
}
