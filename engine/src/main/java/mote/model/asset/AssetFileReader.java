package mote.model.asset;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the bytes of an image or model, and refuses what cannot be one. */
public final class AssetFileReader {
    public static final int MAX_IMAGE_BYTES = 256 << 20;
    public static final int MAX_MODEL_BYTES = 64 << 20;
    public static final int MAX_SOUND_BYTES = 64 << 20;

    /** The specification of Git LFS keeps a pointer file under this size. */
    private static final int MAX_POINTER_BYTES = 1024;

    private AssetFileReader() {}

    /** Reads a file. Any exception has a message for the user. */
    public static byte[] read(Path file, int maxBytes) throws IOException {
        long size = Files.size(file);
        checkLength(size, maxBytes);

        byte[] bytes = new byte[(int) size];
        // Read no more than its size, because some system files never end.
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            in.readFully(bytes);
        }
        return check(bytes, maxBytes);
    }

    /** Returns the bytes, unless they cannot be an image or a model. */
    static byte[] check(byte[] bytes, int maxBytes) throws IOException {
        checkLength(bytes.length, maxBytes);
        if (bytes.length == 0) {
            throw new IOException("it is empty");
        } else if (isLfsPointer(bytes)) {
            throw new IOException("it is a Git LFS pointer, not the file itself; run git lfs pull");
        }
        return bytes;
    }

    static void checkLength(long bytes, int maxBytes) throws IOException {
        if (bytes > maxBytes) {
            throw new IOException("it is larger than " + (maxBytes >> 20) + " MB");
        }
    }

    private static boolean isLfsPointer(byte[] bytes) {
        return bytes.length < MAX_POINTER_BYTES
                && new String(bytes, StandardCharsets.ISO_8859_1).startsWith("version https://git-lfs.");
    }
}
