package mote.cli;

import java.io.IOException;
import java.nio.file.Path;
import mote.base.file.FileErrors;

/** Ends a command with status 1. The message is printed as it is. */
final class CommandException extends RuntimeException {
    CommandException(String message) {
        super(message, null, false, false);
    }

    static CommandException cannotWrite(Path file, IOException cause) {
        return new CommandException(
                FileErrors.fileOf(cause, file) + ": error: cannot write it: " + FileErrors.explain(cause));
    }
}
