package mote.interop.importer.source;

import java.nio.file.Path;

/** Ends an import. The message says what is wrong with the source, and what to do where that is known. */
public final class InvalidSourceException extends RuntimeException {
    private final int line;

    public InvalidSourceException(String message) {
        this(message, 0);
    }

    public InvalidSourceException(String message, int line) {
        super(message, null, false, false);
        this.line = line;
    }

    /** Returns the line, counted from 1, or 0 if the fault has none. */
    public int line() {
        return line;
    }

    /** Returns the same fault, as one of a file that the source refers to. */
    public InvalidSourceException inFile(Path file) {
        return new InvalidSourceException(
                file.getFileName() + (line > 0 ? ", line " + line : "") + ": " + getMessage());
    }
}
