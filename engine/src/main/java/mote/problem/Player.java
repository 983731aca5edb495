package mote.problem;

/** The runtime that an effect is checked or exported for. */
public enum Player {
    MOTE,
    CONFETTI
}
