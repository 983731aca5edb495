package mote.gl.simulation;

import java.nio.IntBuffer;
import java.util.function.Consumer;
import mote.gl.device.TexelBuffer;
import org.lwjgl.system.MemoryUtil;

/** Uploads 32-bit words to the GPU, and counts the bytes. */
final class BufferUploader implements AutoCloseable {
    private IntBuffer staging = MemoryUtil.memAllocInt(1024);
    private long bytes;

    /** The writer must put exactly {@code words} ints. */
    void upload(TexelBuffer target, int words, Consumer<IntBuffer> writer) {
        if (staging.capacity() < words) {
            staging = MemoryUtil.memRealloc(staging, words + words / 2);
        }
        writer.accept(staging.clear());
        target.upload(staging.flip());
        bytes += (long) Integer.BYTES * words;
    }

    long bytes() {
        return bytes;
    }

    @Override
    public void close() {
        MemoryUtil.memFree(staging);
    }
}
