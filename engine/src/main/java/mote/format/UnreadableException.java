package mote.format;

/** A file from which no project can be had at all. Its message is the whole diagnostic. */
public final class UnreadableException extends Exception {
    private final Diagnostic diagnostic;

    public UnreadableException(Diagnostic diagnostic) {
        super(diagnostic.toString());
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
