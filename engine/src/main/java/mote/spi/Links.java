package mote.spi;

/** A pool whose particles a linker may join. */
public interface Links extends Linkable {
    /** Whether the two differ, have never been joined, and pass the connection rules. */
    boolean eligible(int from, int to);

    /**
     * Writes, in rising order, the indices of all particles that may be eligible for one, and returns how many. With a
     * distance rule those are only the near ones.
     *
     * @param out must have room for {@link #count} entries
     */
    int candidates(int from, int[] out);

    /** Creates a ribbon, without checking whether the pair is eligible. */
    void link(int from, int to);

    /** Returns a scratch array of at least {@link #count} entries. */
    int[] indices();

    /** Returns a scratch array of at least {@link #count} entries. */
    float[] keys();
}
