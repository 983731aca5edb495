package mote.base.problem;

/** How a problem counts for one player. */
public enum Severity {
    NONE,
    WARNING,
    ERROR
}
