package mote.model.asset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Decodes image files. The host application supplies it. */
public interface ImageDecoder extends AssetDecoder<RgbaImage> {
    /** The maximum width and height in pixels. Every OpenGL 4.1 driver supports textures this large. */
    int MAX_SIDE = 16384;

    /** 8192 × 8192, which is 256 MB once decoded. */
    long MAX_PIXELS = 1 << 26;

    /**
     * Decodes a file's bytes.
     *
     * @throws IOException with a message for the user, if they are not an image or it is too large
     */
    RgbaImage decode(byte[] file) throws IOException;

    @Override
    default RgbaImage decode(byte[] bytes, Path file, Consumer<Path> dependencies) throws IOException {
        return decode(bytes);
    }

    /** Returns the decoded size in bytes of an image of this size, or throws if it is too large. */
    static long checkedSize(long width, long height) throws IOException {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS) {
            throw new IOException("it is " + width + "x" + height + " pixels; an image may have 1 to " + MAX_SIDE
                    + " along a side, and as many as 8192x8192 in all");
        }
        return 4 * width * height;
    }
}
