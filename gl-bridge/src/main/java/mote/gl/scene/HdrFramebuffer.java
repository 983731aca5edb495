package mote.gl.scene;

import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL41C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RGBA16F;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL41C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL41C.glClear;
import static org.lwjgl.opengl.GL41C.glClearColor;
import static org.lwjgl.opengl.GL41C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL41C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL41C.glGenFramebuffers;
import static org.lwjgl.opengl.GL41C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL41C.glViewport;

import mote.gl.device.RenderTexture;
import mote.gl.device.RenderTexture.Wrap;
import mote.spi.Vec3;

/**
 * The half-float colour buffer and the depth buffer that particles are drawn into, with copies that shaders can read.
 */
public final class HdrFramebuffer implements RenderTarget, AutoCloseable {
    private final int framebuffer = glGenFramebuffers();
    private final int color = glGenRenderbuffers();
    private final int depth = glGenRenderbuffers();
    private final int maxSamples = glGetInteger(GL_MAX_SAMPLES);
    private final RenderTexture colorCopy = new RenderTexture(GL_RGBA16F, Wrap.EDGE);
    private final RenderTexture depthCopy = new RenderTexture(GL_DEPTH_COMPONENT24, Wrap.EDGE);
    private int width;
    private int height;
    private int samples;
    private boolean hasDepth;
    private boolean depthCopyIsCurrent;

    public HdrFramebuffer() {}

    /** Starts a frame, and leaves this as the target. The background is in exposed linear light. */
    public void begin(int newWidth, int newHeight, int wantedSamples, Vec3 background) {
        int newSamples = wantedSamples <= 1 ? 0 : Math.min(wantedSamples, maxSamples);
        if (newWidth != width || newHeight != height || newSamples != samples) {
            allocate(newWidth, newHeight, newSamples);
        }
        bind();
        glClearColor(background.x(), background.y(), background.z(), 1);
        glClear(GL_COLOR_BUFFER_BIT);
        hasDepth = false;
    }

    @Override
    public RenderTexture resolve() {
        copyTo(colorCopy, GL_COLOR_BUFFER_BIT);
        return colorCopy;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(color);
        glDeleteRenderbuffers(depth);
        colorCopy.close();
        depthCopy.close();
    }

    @Override
    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, width, height);
    }

    @Override
    public int left() {
        return 0;
    }

    @Override
    public int bottom() {
        return 0;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public boolean alphaIsTransmittance() {
        return true;
    }

    /** Whether anything opaque has been drawn. Most frames have nothing, and never touch the depth buffer. */
    @Override
    public boolean hasDepth() {
        return hasDepth;
    }

    @Override
    public void beginWritingDepth() {
        glDepthMask(true);
        if (!hasDepth) {
            glClear(GL_DEPTH_BUFFER_BIT);
        }
        hasDepth = true;
        depthCopyIsCurrent = false;
    }

    @Override
    public RenderTexture resolveDepth() {
        if (!depthCopyIsCurrent) {
            glDepthMask(true);
            copyTo(depthCopy, GL_DEPTH_BUFFER_BIT);
            depthCopyIsCurrent = true;
        }
        return depthCopy;
    }

    private void copyTo(RenderTexture copy, int buffer) {
        copy.bind(width, height);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, buffer, GL_NEAREST);
    }

    private void allocate(int newWidth, int newHeight, int newSamples) {
        width = 0;
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, color);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, newSamples, GL_RGBA16F, newWidth, newHeight);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
        glBindRenderbuffer(GL_RENDERBUFFER, depth);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, newSamples, GL_DEPTH_COMPONENT24, newWidth, newHeight);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
        RenderTexture.requireCompleteTarget(newWidth, newHeight);
        width = newWidth;
        height = newHeight;
        samples = newSamples;
    }
}
