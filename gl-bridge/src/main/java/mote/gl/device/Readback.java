package mote.gl.device;

import static org.lwjgl.opengl.GL15C.GL_BUFFER_SIZE;
import static org.lwjgl.opengl.GL15C.GL_STREAM_READ;
import static org.lwjgl.opengl.GL15C.glGetBufferParameteri;
import static org.lwjgl.opengl.GL15C.glGetBufferSubData;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_BGRA;
import static org.lwjgl.opengl.GL41C.GL_RENDERER;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glGetString;
import static org.lwjgl.opengl.GL41C.glReadPixels;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL41C;

/** Reads the current framebuffer's pixels into main memory. */
public final class Readback implements AutoCloseable {
    /** While one band is copied out of its buffer, the card is already sending the next. */
    private static final int BANDS = 4;

    private final int[] buffers;

    /** Uses pixel buffers unless the driver is a software renderer, where they gain nothing. */
    public Readback() {
        this(!isSoftwareRenderer());
    }

    static boolean isSoftwareRenderer() {
        return String.valueOf(glGetString(GL_RENDERER)).matches("(?i).*(llvmpipe|softpipe|software|swiftshader).*");
    }

    public Readback(boolean throughBuffers) {
        buffers = IntStream.generate(GL41C::glGenBuffers)
                .limit(throughBuffers ? BANDS : 0)
                .toArray();
    }

    /** Writes BGRA at the position of a direct buffer, and leaves that position where it was. */
    public void read(int width, int height, ByteBuffer bgra) {
        if (buffers.length == 0) {
            glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, bgra);
            return;
        }
        int rows = Math.ceilDiv(height, BANDS);
        int bands = Math.ceilDiv(height, rows);
        for (int band = 0; band < bands; band++) {
            glBindBuffer(GL_PIXEL_PACK_BUFFER, buffers[band]);
            if (glGetBufferParameteri(GL_PIXEL_PACK_BUFFER, GL_BUFFER_SIZE) != 4 * width * rows) {
                glBufferData(GL_PIXEL_PACK_BUFFER, 4L * width * rows, GL_STREAM_READ);
            }
            glReadPixels(0, band * rows, width, Math.min(rows, height - band * rows), GL_BGRA, GL_UNSIGNED_BYTE, 0L);
        }
        for (int band = 0; band < bands; band++) {
            glBindBuffer(GL_PIXEL_PACK_BUFFER, buffers[band]);
            glGetBufferSubData(
                    GL_PIXEL_PACK_BUFFER,
                    0,
                    bgra.slice(
                            bgra.position() + 4 * width * band * rows,
                            4 * width * Math.min(rows, height - band * rows)));
        }
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    }

    @Override
    public void close() {
        IntStream.of(buffers).forEach(GL41C::glDeleteBuffers);
    }
}
