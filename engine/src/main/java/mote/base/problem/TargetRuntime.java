package mote.base.problem;

/** The runtime that an effect is checked or exported for. */
public enum TargetRuntime {
    MOTE,
    CONFETTI
}
