package mote.gl.scene;

import static org.lwjgl.opengl.GL11C.GL_BACK_LEFT;
import static org.lwjgl.opengl.GL11C.GL_DEPTH;
import static org.lwjgl.opengl.GL11C.GL_STENCIL;
import static org.lwjgl.opengl.GL11C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL11C.glGetIntegerv;
import static org.lwjgl.opengl.GL14C.GL_DEPTH_COMPONENT16;
import static org.lwjgl.opengl.GL14C.GL_DEPTH_COMPONENT32;
import static org.lwjgl.opengl.GL20C.GL_DRAW_BUFFER0;
import static org.lwjgl.opengl.GL21C.GL_SRGB;
import static org.lwjgl.opengl.GL30C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DEPTH32F_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE;
import static org.lwjgl.opengl.GL30C.GL_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.glGetFramebufferAttachmentParameteri;
import static org.lwjgl.opengl.GL41C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_NONE;
import static org.lwjgl.opengl.GL41C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RGBA16F;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;
import static org.lwjgl.opengl.GL41C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glViewport;

import java.util.HashMap;
import java.util.Map;
import mote.gl.device.RenderTexture;
import org.jspecify.annotations.Nullable;

/** A game's own framebuffer. It is copied only for soft particles and distortion. */
public final class HostFramebuffer implements RenderTarget, AutoCloseable {
    private final int[] viewport = new int[4];

    /** Keyed by format, since a blit needs matching formats. */
    private final Map<Integer, RenderTexture> copies = new HashMap<>();

    private int framebuffer;
    private int depthFormat;
    private @Nullable RenderTexture depthCopy;

    public HostFramebuffer() {}

    /** Starts a frame in the framebuffer and the viewport that are current. */
    public void beginFrame() {
        framebuffer = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        glGetIntegerv(GL_VIEWPORT, viewport);
        depthFormat = findDepthFormat();
        depthCopy = null;
    }

    @Override
    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(left(), bottom(), width(), height());
    }

    @Override
    public int left() {
        return viewport[0];
    }

    @Override
    public int bottom() {
        return viewport[1];
    }

    @Override
    public int width() {
        return Math.max(viewport[2], 1);
    }

    @Override
    public int height() {
        return Math.max(viewport[3], 1);
    }

    @Override
    public boolean alphaIsTransmittance() {
        return false;
    }

    @Override
    public boolean hasDepth() {
        return depthFormat != GL_NONE;
    }

    @Override
    public void beginWritingDepth() {
        glDepthMask(true);
        depthCopy = null;
    }

    @Override
    public RenderTexture resolve() {
        bind();
        int color = framebuffer == 0 ? GL_BACK_LEFT : glGetInteger(GL_DRAW_BUFFER0);
        int format = attachmentParameter(color, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT
                ? GL_RGBA16F
                : attachmentParameter(color, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB
                        ? GL_SRGB8_ALPHA8
                        : GL_RGBA8;
        return copy(format, GL_COLOR_BUFFER_BIT);
    }

    @Override
    public RenderTexture resolveDepth() {
        if (depthCopy == null) {
            glDepthMask(true);
            depthCopy = copy(depthFormat, GL_DEPTH_BUFFER_BIT);
        }
        return depthCopy;
    }

    @Override
    public void close() {
        copies.values().forEach(RenderTexture::close);
    }

    private RenderTexture copy(int format, int buffer) {
        RenderTexture copy = copies.computeIfAbsent(format, _ -> new RenderTexture(format, RenderTexture.Wrap.EDGE));
        copy.bind(width(), height());
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBlitFramebuffer(
                left(), bottom(), left() + width(), bottom() + height(), 0, 0, width(), height(), buffer, GL_NEAREST);
        return copy;
    }

    private int findDepthFormat() {
        int depth = framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
        if (attachmentParameter(depth, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_NONE) {
            return GL_NONE;
        }
        boolean stencil = attachmentParameter(
                                framebuffer == 0 ? GL_STENCIL : GL_STENCIL_ATTACHMENT,
                                GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)
                        != GL_NONE
                || attachmentParameter(depth, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0;
        if (attachmentParameter(depth, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT) {
            return stencil ? GL_DEPTH32F_STENCIL8 : GL_DEPTH_COMPONENT32F;
        }
        return switch (attachmentParameter(depth, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE)) {
            case 16 -> GL_DEPTH_COMPONENT16;
            case 32 -> GL_DEPTH_COMPONENT32;
            default -> stencil ? GL_DEPTH24_STENCIL8 : GL_DEPTH_COMPONENT24;
        };
    }

    private static int attachmentParameter(int attachment, int name) {
        return glGetFramebufferAttachmentParameteri(GL_DRAW_FRAMEBUFFER, attachment, name);
    }
}
