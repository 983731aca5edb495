package mote.spi;

/** Lets a module request what its kernel will need, while it compiles. Each method returns a handle for the kernel. */
public interface Setup {
    /** Requests a stream of random numbers, for {@link Moment#dice}. Each emitter instance has its own. */
    int randomStream(long seed);

    /**
     * Requests a value that the game supplies by name, for {@link Moment#parameter}. It is zero until the game sets it.
     */
    int parameter(String name);

    /** Requests a scratch column of four components, for {@link Batch#scratch}. */
    int scratch();

    /**
     * Requests a number that each emitter instance stores, for {@link Emission#recall}. It is reset in each loop cycle.
     */
    int memory(double initial);
}
