package mote.module.link;

import mote.spi.Links;

/** Operations that several linkers share. */
final class LinkerHelpers {
    static final String CONNECTION_HELP = "What a pair must satisfy to be joined.";
    static final String VALIDATION_HELP = "What a joined pair must go on satisfying, or the ribbon breaks.";

    private LinkerHelpers() {}

    static void linkIfEligible(Links links, int from, int to) {
        if (links.eligible(from, to)) {
            links.link(from, to);
        }
    }

    static void linkAllTo(Links links, int hub) {
        for (int from = 0; from < links.count(); from++) {
            linkIfEligible(links, from, hub);
        }
    }
}
