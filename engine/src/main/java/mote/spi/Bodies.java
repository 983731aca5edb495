package mote.spi;

/** Things that move: particles, or an emitter. The columns are for reading only. */
public interface Bodies extends Batch {
    /** Metres, without the offsets of motion behaviours. */
    Column position();

    /** Metres a second. */
    Column velocity();

    /** Seconds since birth. */
    float[] age();
}
