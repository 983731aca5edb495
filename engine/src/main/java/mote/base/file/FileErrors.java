package mote.base.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Turns file-system exceptions into messages for users. */
public final class FileErrors {
    private FileErrors() {}

    /** Returns the same failure, reported for this file rather than for a temporary one. */
    public static FileSystemException at(Path file, IOException failure) {
        FileSystemException named = new FileSystemException(file.toString(), null, explain(failure));
        named.initCause(failure);
        return named;
    }

    /** Returns the file that a failure is about, which may be one of several that were being written. */
    public static String fileOf(IOException failure, Path otherwise) {
        return failure instanceof FileSystemException e && e.getFile() != null ? e.getFile() : otherwise.toString();
    }

    /** Returns just the cause, in lower case; the caller names the file. */
    public static String explain(IOException failure) {
        String reason = switch (failure) {
            case NoSuchFileException unused -> "no such file or folder";
            case AccessDeniedException unused -> "permission denied";
            case FileAlreadyExistsException e -> e.getFile() + " is in the way";
            case FileSystemException e -> e.getReason();
            default -> failure.getMessage();
        };
        return reason == null || reason.isEmpty()
                ? failure.getClass().getSimpleName()
                : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
    }
}
