package mote.model.asset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Turns image or model files into their content. Any thread may use one. */
public interface AssetDecoder<T> {
    /**
     * Decodes a file's bytes.
     *
     * @param dependencies is told of each other file that the result depends on, whether or not it is there
     * @throws IOException with a message for the designer, if the bytes are damaged, of another kind or too large
     */
    T decode(byte[] bytes, Path file, Consumer<Path> dependencies) throws IOException;

    /** The bytes that decoding a file would give, as far as its header tells; otherwise 0. */
    default long decodedSize(byte[] bytes) {
        return 0;
    }
}
