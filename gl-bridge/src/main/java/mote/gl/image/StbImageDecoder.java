package mote.gl.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import mote.model.asset.ImageDecoder;
import mote.model.asset.RgbaImage;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Reads the images of exports: PNG, and the JPEG, TGA and BMP that older ones may hold. Any thread may use it. */
public final class StbImageDecoder implements ImageDecoder {

    /** A JPEG gives its size only after its thumbnails and colour profile. */
    private static final int LONGEST_HEADER = 1 << 20;

    private record Loaded(
            @Nullable ByteBuffer rgba, @Nullable String failure) {}

    public StbImageDecoder() {}

    @Override
    public RgbaImage decode(byte[] file) throws IOException {
        if (file.length == 0) {
            throw new IOException("it is empty");
        }
        try {
            ByteBuffer encoded = MemoryUtil.memAlloc(file.length).put(0, file);
            try {
                return decode(encoded);
            } finally {
                MemoryUtil.memFree(encoded);
            }
        } catch (LinkageError | CompletionException e) {
            throw new IOException("the image library could not be loaded (" + e + ")", e);
        }
    }

    @Override
    public long decodedSize(byte[] file) {
        int length = Math.min(file.length, LONGEST_HEADER);
        try {
            ByteBuffer header = MemoryUtil.memAlloc(length).put(0, file, 0, length);
            try {
                return length == 0 ? 0 : checkedSize(header);
            } finally {
                MemoryUtil.memFree(header);
            }
        } catch (IOException | LinkageError | CompletionException ignored) {
            // Decoding fails in the same way, and says so.
            return 0;
        }
    }

    /**
     * Runs a call of stb on a new thread. Its switches are the game's: they cannot be read, and one that has been set
     * for a thread overrides the global one there for good.
     */
    private static <T> T isolated(Supplier<T> call) {
        return CompletableFuture.supplyAsync(
                        () -> {
                            STBImage.stbi_set_flip_vertically_on_load_thread(0);
                            STBImage.stbi_convert_iphone_png_to_rgb_thread(true);
                            STBImage.stbi_set_unpremultiply_on_load_thread(true);
                            return call.get();
                        },
                        task -> Thread.ofPlatform().name("mote-stb").start(task))
                .join();
    }

    private static RgbaImage decode(ByteBuffer encoded) throws IOException {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        checkedSize(encoded);
        Loaded loaded = isolated(() -> new Loaded(
                STBImage.stbi_load_from_memory(encoded, width, height, channels, 4), STBImage.stbi_failure_reason()));
        ByteBuffer rgba = loaded.rgba();
        if (rgba == null) {
            throw new IOException("it is damaged (" + loaded.failure() + ")");
        }
        try {
            return new RgbaImage(width[0], height[0], channels[0], copy(rgba));
        } finally {
            STBImage.stbi_image_free(rgba);
        }
    }

    /** Returns the decoded size in bytes, from the header alone. Throws if the image is too large. */
    private static long checkedSize(ByteBuffer encoded) throws IOException {
        int[] width = new int[1];
        int[] height = new int[1];
        if (!isolated(() -> STBImage.stbi_info_from_memory(encoded, width, height, new int[1]))) {
            throw new IOException("it is not a PNG, JPEG, TGA or BMP image, or it is damaged or far too large");
        }
        // A top-down BMP reports a negative height.
        return ImageDecoder.checkedSize(width[0], Math.abs((long) height[0]));
    }

    private static byte[] copy(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(0, bytes);
        return bytes;
    }
}
