package mote.spi;

/** A range of the inner points of one ribbon. */
public interface Strand extends Batch {
    /** Returns one component of the position of the particle that the ribbon starts at. */
    float from(int component);

    /** Returns one component of the position of the particle that it ends at. */
    float to(int component);

    /** Returns how far along the ribbon a point is: 0 for the first inner point and 1 for the last. */
    float along(int index);
}
