package mote.cli;

import java.io.IOException;
import java.nio.file.Path;
import mote.disk.FileErrors;

/** Ends a command with status 1. The message is printed as it is. */
final class Refusal extends RuntimeException {
    Refusal(String message) {
        super(message, null, false, false);
    }

    static Refusal cannotWrite(Path file, IOException cause) {
        return new Refusal(FileErrors.fileOf(cause, file) + ": error: cannot write it: " + FileErrors.explain(cause));
    }
}
