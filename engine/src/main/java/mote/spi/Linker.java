package mote.spi;

import java.util.List;

/** Chooses which particles to join with ribbons. It runs every step, on pools of at least three particles. */
public interface Linker {
    /** What a pair must satisfy to be joined. */
    List<LinkRule> connectionRules();

    /** What a joined pair must go on satisfying. */
    List<LinkRule> validationRules();

    Kernel compile(Setup setup);

    /** A compiled linker. */
    interface Kernel {
        void link(Links links);
    }
}
