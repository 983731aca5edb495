package mote.gl.device;

import static org.lwjgl.opengl.GL14C.GL_DEPTH_COMPONENT16;
import static org.lwjgl.opengl.GL14C.GL_DEPTH_COMPONENT32;
import static org.lwjgl.opengl.GL30C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DEPTH32F_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL41C.GL_CLAMP_TO_BORDER;
import static org.lwjgl.opengl.GL41C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL41C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL41C.GL_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_NONE;
import static org.lwjgl.opengl.GL41C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL41C.glClear;
import static org.lwjgl.opengl.GL41C.glClearColor;
import static org.lwjgl.opengl.GL41C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL41C.glDeleteTextures;
import static org.lwjgl.opengl.GL41C.glDrawBuffer;
import static org.lwjgl.opengl.GL41C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL41C.glGenFramebuffers;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glGetError;
import static org.lwjgl.opengl.GL41C.glReadBuffer;
import static org.lwjgl.opengl.GL41C.glTexImage2D;
import static org.lwjgl.opengl.GL41C.glTexParameteri;
import static org.lwjgl.opengl.GL41C.glViewport;

import java.util.Set;

/** A texture that can be drawn into and then sampled bilinearly. It takes no memory until it is given a size. */
public final class RenderTexture implements AutoCloseable {
    /** What sampling beyond the edge returns. */
    public enum Wrap {
        EDGE,
        BLACK
    }

    private static final Set<Integer> DEPTH_FORMATS = Set.of(
            GL_DEPTH_COMPONENT16,
            GL_DEPTH_COMPONENT24,
            GL_DEPTH_COMPONENT32,
            GL_DEPTH_COMPONENT32F,
            GL_DEPTH24_STENCIL8,
            GL_DEPTH32F_STENCIL8);

    private final int texture = glGenTextures();
    private final int framebuffer = glGenFramebuffers();
    private final int format;
    private int width;
    private int height;

    /** The format is a sized one, of colour or of depth. */
    public RenderTexture(int format, Wrap wrapMode) {
        this.format = format;
        int wrap = wrapMode == Wrap.EDGE ? GL_CLAMP_TO_EDGE : GL_CLAMP_TO_BORDER;
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    }

    /** Binds it for drawing and reading. Its pixels are kept only if the size is unchanged. */
    public void bind(int newWidth, int newHeight) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (newWidth != width || newHeight != height) {
            allocate(newWidth, newHeight);
        }
        glViewport(0, 0, width, height);
    }

    public int texture() {
        return texture;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(texture);
    }

    /** Fills the colour of the current target with zeros. */
    public static void clearTarget() {
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /** Call it after attaching new storage, which is when a driver reports that it has run out of memory. */
    public static void requireCompleteTarget(int width, int height) {
        if (glGetError() == GL_OUT_OF_MEMORY || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalArgumentException(
                    "the graphics driver has no room for a picture of " + width + "x" + height + " pixels");
        }
    }

    private void allocate(int newWidth, int newHeight) {
        boolean depth = DEPTH_FORMATS.contains(format);
        width = 0;
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(
                GL_TEXTURE_2D, 0, format, newWidth, newHeight, 0, depth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, 0L);
        glFramebufferTexture2D(
                GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        glDrawBuffer(depth ? GL_NONE : GL_COLOR_ATTACHMENT0);
        glReadBuffer(depth ? GL_NONE : GL_COLOR_ATTACHMENT0);
        requireCompleteTarget(newWidth, newHeight);
        width = newWidth;
        height = newHeight;
    }
}
