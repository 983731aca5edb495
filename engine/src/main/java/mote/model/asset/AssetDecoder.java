package mote.model.asset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Decodes image or model files. Implementations are thread-safe. */
public interface AssetDecoder<T> {
    /**
     * Decodes a file's bytes.
     *
     * @param dependencies receives each other file that the result depends on, whether or not it exists
     * @throws IOException with a message for the user, if the bytes are damaged, of another format or too large
     */
    T decode(byte[] bytes, Path file, Consumer<Path> dependencies) throws IOException;

    /** Returns a file's decoded size in bytes if its header tells it, and otherwise 0. */
    default long decodedSize(byte[] bytes) {
        return 0;
    }
}
