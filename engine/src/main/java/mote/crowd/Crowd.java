package mote.crowd;

/** Bodies that can find their neighbours. */
public interface Crowd {
    /** The others within a distance of one, good until the next call. */
    Neighbours around(int index, float reach);
}
