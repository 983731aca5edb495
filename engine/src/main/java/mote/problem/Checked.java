package mote.problem;

/** A part of an effect that knows which of its own values cause trouble. */
public interface Checked {
    void check(Findings findings);
}
