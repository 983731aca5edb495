package mote.asset;

import java.io.IOException;

/** The host's way with image files. */
public interface ImageCodec {
    /** The most pixels along either side. Every OpenGL 4.1 driver takes textures this large. */
    int MAXIMUM_SIDE = 16384;

    /**
     * Decodes a file's bytes.
     *
     * @throws IOException with a message for the designer, if they are not an image or it is too large
     */
    Pixels decode(byte[] file) throws IOException;

    /** The bytes that decoding a file would give, as far as its header tells; otherwise 0. */
    default long decodedSize(byte[] file) {
        return 0;
    }

    /** An 8-bit RGBA PNG. */
    byte[] encodePng(Pixels pixels) throws IOException;
}
