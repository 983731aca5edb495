package mote.base.problem;

/** How severe a problem is for one target runtime. */
public enum Severity {
    NONE,
    WARNING,
    ERROR
}
