package mote.gl.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import mote.asset.ImageCodec;
import mote.asset.Pixels;
import mote.gl.device.NativeLog;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Reads PNG, JPEG, TGA, BMP, GIF and PSD, at 8 bits a channel. Any thread may use it. */
public final class StbCodec implements ImageCodec {
    /** 8192 × 8192, which is 256 MB once decoded. */
    private static final long MAXIMUM_PIXELS = 1 << 26;

    /** A JPEG gives its size only after its thumbnails and colour profile. */
    private static final int LONGEST_HEADER = 1 << 20;

    public StbCodec() {
        NativeLog.silence();
    }

    @Override
    public Pixels decode(byte[] file) throws IOException {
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
                return length == 0 ? 0 : 4 * checkedPixelCount(header);
            } finally {
                MemoryUtil.memFree(header);
            }
        } catch (IOException | LinkageError _) {
            // Decoding fails in the same way, and says so.
            return 0;
        }
    }

    @Override
    public byte[] encodePng(Pixels pixels) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ByteBuffer rgba = MemoryUtil.memAlloc(pixels.bytes().remaining())
                .put(pixels.bytes())
                .flip();
        try (STBIWriteCallback sink = STBIWriteCallback.create(
                (_, data, size) -> png.writeBytes(copy(STBIWriteCallback.getData(data, size))))) {
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, pixels.width(), pixels.height(), 4, rgba, 0)) {
                throw new IOException("there is not enough memory to compress it");
            }
            return png.toByteArray();
        } finally {
            MemoryUtil.memFree(rgba);
        }
    }

    private static Pixels decode(ByteBuffer encoded) throws IOException {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        checkedPixelCount(encoded);
        ByteBuffer rgba = STBImage.stbi_load_from_memory(encoded, width, height, channels, 4);
        if (rgba == null) {
            throw new IOException("it is damaged (" + STBImage.stbi_failure_reason() + ")");
        }
        try {
            return new Pixels(width[0], height[0], channels[0], copy(rgba));
        } finally {
            STBImage.stbi_image_free(rgba);
        }
    }

    /** From the header alone. It refuses an image that is too large. */
    private static long checkedPixelCount(ByteBuffer encoded) throws IOException {
        int[] across = new int[1];
        int[] down = new int[1];
        if (!STBImage.stbi_info_from_memory(encoded, across, down, new int[1])) {
            throw new IOException("it is not a PNG, JPEG, TGA or BMP image, or it is damaged or far too large");
        }
        long width = across[0];
        // A top-down BMP reports a negative height.
        long height = Math.abs((long) down[0]);
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAXIMUM_SIDE || width * height > MAXIMUM_PIXELS) {
            throw new IOException("it is " + width + "x" + height + " pixels; an image may have 1 to " + MAXIMUM_SIDE
                    + " along a side, and as many as 8192x8192 in all");
        }
        return width * height;
    }

    private static byte[] copy(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(0, bytes);
        return bytes;
    }
}
