package mote.spi;

/** A condition on a pair of particles, for making a ribbon or for keeping it. */
public interface LinkRule {
    Kernel compile(Setup setup);

    /** A compiled rule. */
    interface Kernel {
        boolean passes(Linkable particles, int from, int to);
    }
}
