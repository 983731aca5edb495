package mote.base.problem;

/** A part of an effect that knows which of its own values cause trouble. */
public interface SelfValidating {
    void check(ProblemReporter reporter);
}
