package mote.spi;

/** Where a module, while it compiles, asks for what its kernel will need. Each answer is a handle for the kernel. */
public interface Setup {
    /** A sequence of random numbers, for {@link Moment#dice}. Each running copy of the emitter has its own. */
    int randomStream(long seed);

    /** A value that the game supplies by name, for {@link Moment#parameter}. It is zero until the game sets it. */
    int parameter(String name);

    /** A four-lane work column, for {@link Batch#scratch}. */
    int scratch();

    /**
     * A number that each running copy of the emitter remembers, for {@link Emission#recall}. A loop sets it back each
     * round.
     */
    int memory(double initial);
}
