package mote.base.file;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Follows symbolic links. */
public final class SymbolicLinks {
    /** Linux's own limit. */
    private static final int MAX_HOPS = 40;

    private SymbolicLinks() {}

    /** With every link on the way resolved, or merely made absolute if the file is not there. */
    public static Path realOrAsIs(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException ignored) {
            return file.toAbsolutePath().normalize();
        }
    }

    /** The absolute path of the file that writing to this one would change. It need not exist yet. */
    public static Path follow(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int hops = 0; Files.isSymbolicLink(target); hops++) {
            if (hops == MAX_HOPS) {
                throw new FileSystemException(file.toString(), null, "it is a link that leads back to itself");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }
}
