package mote.gl.device;

import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL15C.GL_BUFFER_SIZE;
import static org.lwjgl.opengl.GL15C.GL_DYNAMIC_DRAW;
import static org.lwjgl.opengl.GL15C.glBufferSubData;
import static org.lwjgl.opengl.GL30C.GL_R32UI;
import static org.lwjgl.opengl.GL30C.GL_RED_INTEGER;
import static org.lwjgl.opengl.GL30C.glBindBufferBase;
import static org.lwjgl.opengl.GL31C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL31C.glCopyBufferSubData;
import static org.lwjgl.opengl.GL31C.glTexBuffer;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glDeleteTextures;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glGetBufferParameteri64;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.glClearBufferData;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** A buffer that shaders can also read as a texture. It only grows. */
public final class TexelBuffer implements AutoCloseable {
    private final int buffer = glGenBuffers();
    private final int texture = glGenTextures();
    private final int format;
    private long bytes;

    public TexelBuffer(int format) {
        this.format = format;
        reserve(16);
    }

    /** Ensures a capacity in bytes. Growing discards the contents. */
    public void reserve(long wanted) {
        if (wanted > bytes) {
            glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
            glBufferData(GL_COPY_WRITE_BUFFER, wanted, GL_DYNAMIC_DRAW);
            // Asking for the error instead would take one that a game has yet to read.
            if (glGetBufferParameteri64(GL_COPY_WRITE_BUFFER, GL_BUFFER_SIZE) != wanted) {
                throw new IllegalStateException(
                        "the graphics card has no room for " + (wanted >> 20) + " MB more of particles");
            }
            bytes = wanted;
            glBindTexture(GL_TEXTURE_BUFFER, texture);
            glTexBuffer(GL_TEXTURE_BUFFER, format, buffer);
        }
    }

    /** Writes the remaining ints of a direct buffer at offset 0. */
    public void upload(IntBuffer words) {
        long wanted = (long) Integer.BYTES * words.remaining();
        reserve(wanted > bytes ? wanted * 3 / 2 : 0);
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        glBufferSubData(GL_COPY_WRITE_BUFFER, 0, words);
    }

    /** Fills it with zeros. This needs OpenGL 4.3, as does {@link #bindAsStorage}. */
    public void clear() {
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        glClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, (ByteBuffer) null);
    }

    public void bindAsStorage(int binding) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, buffer);
    }

    public void copy(long from, TexelBuffer target, long to, long length) {
        glBindBuffer(GL_COPY_READ_BUFFER, buffer);
        glBindBuffer(GL_COPY_WRITE_BUFFER, target.buffer);
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, from, to, length);
    }

    public int buffer() {
        return buffer;
    }

    int texture() {
        return texture;
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
    }
}
