package mote.interop.confetti.report;

import java.util.Locale;

/** How much of a feature reaches Confetti, best first. */
public enum ExportFidelity {
    /** The same values at the same age. Random ones have the same distribution, but other numbers. */
    EXACT,
    /** Something that looks like it. */
    APPROXIMATED,
    /** Something that was measured, and does not look like it. */
    VISIBLY_WRONG,
    /** Nothing. */
    DROPPED;

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Whether it stops an export that is not forced. */
    public boolean isError() {
        return compareTo(APPROXIMATED) > 0;
    }
}
