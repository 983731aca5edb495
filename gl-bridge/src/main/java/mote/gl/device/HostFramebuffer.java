package mote.gl.device;

import static org.lwjgl.opengl.GL11C.GL_BACK;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL11C.glGetIntegerv;
import static org.lwjgl.opengl.GL11C.glIsEnabled;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL41C.GL_BACK_LEFT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL41C.GL_DRAW_BUFFER0;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL41C.GL_FRONT_LEFT;
import static org.lwjgl.opengl.GL41C.GL_NONE;
import static org.lwjgl.opengl.GL41C.GL_SRGB;
import static org.lwjgl.opengl.GL41C.GL_STENCIL;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glGetFramebufferAttachmentParameteri;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glIsEnabledi;

import mote.draw.ColorSpace;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import mote.draw.Viewport;
import org.jspecify.annotations.Nullable;

/**
 * The framebuffer that a game has bound, with the tests that apply only there.
 *
 * @param drawBuffer its first draw buffer, which is the one that Mote draws into and copies from
 */
public record HostFramebuffer(int id, int drawBuffer, boolean hasScissor, boolean hasStencilTest, boolean encodesSrgb) {
    /** For lists that draw only into targets of their own. */
    public static final HostFramebuffer NONE = new HostFramebuffer(0, GL_NONE, false, false, false);

    public static HostFramebuffer current() {
        return new HostFramebuffer(
                glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING),
                glGetInteger(GL_DRAW_BUFFER0),
                glIsEnabledi(GL_SCISSOR_TEST, 0),
                glIsEnabled(GL_STENCIL_TEST),
                glIsEnabled(GL_FRAMEBUFFER_SRGB));
    }

    /** Describes it, while it and its viewport are still current. Without a colour space, one is inferred. */
    public HostTarget describe(@Nullable ColorSpace colorSpace) {
        int[] viewport = new int[4];
        glGetIntegerv(GL_VIEWPORT, viewport);
        int color = id != 0
                ? drawBuffer
                : drawBuffer == GL_BACK || drawBuffer == GL_BACK_LEFT ? GL_BACK_LEFT : GL_FRONT_LEFT;
        PixelFormat format = PixelFormat.ofColor(
                query(color, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE),
                query(color, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE),
                isFloat(color),
                query(color, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB);
        boolean isDisplayed = format.isSrgb() || (id == 0 && !isFloat(color));
        ColorSpace space = colorSpace != null
                ? colorSpace
                : !isDisplayed ? ColorSpace.LINEAR : encodesSrgb ? ColorSpace.SRGB : ColorSpace.GAMMA;
        return new HostTarget(
                new Viewport(viewport[0], viewport[1], viewport[2], viewport[3]),
                format,
                // The hardware encodes only into sRGB formats. Some drivers do not say that a window has one.
                space == ColorSpace.SRGB && !isDisplayed ? ColorSpace.GAMMA : space,
                depthFormat());
    }

    /** Returns it with the hardware's encoding as a colour space needs it, whatever the game has switched on. */
    public HostFramebuffer encodingFor(ColorSpace space) {
        return space == ColorSpace.LINEAR
                ? this
                : new HostFramebuffer(id, drawBuffer, hasScissor, hasStencilTest, space == ColorSpace.SRGB);
    }

    /** Binds it, or else one of Mote's own, and sets the tests to match. */
    void bind(int framebuffer) {
        boolean isHost = framebuffer == id;
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        DrawListExecutor.enable(GL_SCISSOR_TEST, 0, isHost && hasScissor);
        DrawListExecutor.enable(GL_STENCIL_TEST, isHost && hasStencilTest);
        DrawListExecutor.enable(GL_FRAMEBUFFER_SRGB, isHost && encodesSrgb);
    }

    private @Nullable PixelFormat depthFormat() {
        int depth = id == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
        int bits = query(depth, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
        int stencilBits = query(id == 0 ? GL_STENCIL : depth, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE);
        return bits == 0 ? null : PixelFormat.ofDepth(bits, stencilBits, isFloat(depth));
    }

    private static boolean isFloat(int attachment) {
        return query(attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    }

    /** Returns 0 for an attachment that is missing, of which it would be an error to ask. */
    private static int query(int attachment, int name) {
        return attachment == GL_NONE
                        || glGetFramebufferAttachmentParameteri(
                                        GL_DRAW_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)
                                == GL_NONE
                ? 0
                : glGetFramebufferAttachmentParameteri(GL_DRAW_FRAMEBUFFER, attachment, name);
    }
}
