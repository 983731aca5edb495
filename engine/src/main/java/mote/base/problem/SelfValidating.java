package mote.base.problem;

/** A part of an effect that validates its own values. */
public interface SelfValidating {
    void check(ProblemReporter reporter);
}
