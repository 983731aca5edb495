package mote.api;

import java.io.IOException;

/** A game's own image decoder, for a game without {@code gl-bridge}. All the images of an export are PNGs. */
@FunctionalInterface
public interface PngDecoder {
    /**
     * Returns the pixels, top row first, with a byte for each channel: grey or RGB, and then straight alpha if there is
     * any. It is given only files whose header states a size within Mote's limits. Any exception means that the file is
     * damaged, and its message is passed on.
     */
    byte[] decode(byte[] file) throws IOException;
}
