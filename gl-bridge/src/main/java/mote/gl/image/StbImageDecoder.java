package mote.gl.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import mote.gl.device.LwjglLogSilencer;
import mote.model.asset.ImageDecoder;
import mote.model.asset.RgbaImage;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Reads the images of exports: PNG, and the JPEG, TGA and BMP that older ones may hold. Any thread may use it. */
public final class StbImageDecoder implements ImageDecoder {

    /** A JPEG gives its size only after its thumbnails and colour profile. */
    private static final int LONGEST_HEADER = 1 << 20;

    public StbImageDecoder() {
        LwjglLogSilencer.silence();
    }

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
        } catch (LinkageError e) {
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
        } catch (IOException | LinkageError ignored) {
            // Decoding fails in the same way, and says so.
            return 0;
        }
    }

    private static RgbaImage decode(ByteBuffer encoded) throws IOException {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        checkedSize(encoded);
        ByteBuffer rgba = STBImage.stbi_load_from_memory(encoded, width, height, channels, 4);
        if (rgba == null) {
            throw new IOException("it is damaged (" + STBImage.stbi_failure_reason() + ")");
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
        if (!STBImage.stbi_info_from_memory(encoded, width, height, new int[1])) {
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
