package mote.interop.export;

import mote.base.problem.TargetRuntime;

/** What an export is written as. */
public enum ExportFormat {
    MOTE,
    CONFETTI,
    /** A web page that holds an export for Mote, and plays it. */
    HTML;

    public static ExportFormat of(TargetRuntime runtime) {
        return runtime == TargetRuntime.CONFETTI ? CONFETTI : MOTE;
    }

    public TargetRuntime runtime() {
        return this == CONFETTI ? TargetRuntime.CONFETTI : TargetRuntime.MOTE;
    }
}
