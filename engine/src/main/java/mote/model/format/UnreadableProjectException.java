package mote.model.format;

/** Thrown for a file from which no project can be read at all. Its message is the whole diagnostic. */
public final class UnreadableProjectException extends Exception {
    private final Diagnostic diagnostic;

    public UnreadableProjectException(Diagnostic diagnostic) {
        super(diagnostic.toString());
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
