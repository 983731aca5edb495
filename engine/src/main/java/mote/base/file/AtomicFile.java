package mote.base.file;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes one file in a {@link FileTransaction} of its own. */
public final class AtomicFile {
    private AtomicFile() {}

    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) throws IOException {
        try (FileTransaction transaction = new FileTransaction()) {
            transaction.write(file, bytes);
            transaction.commit();
        }
    }
}
