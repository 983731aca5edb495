package mote.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.GdxRuntimeException;
import mote.draw.ColorSpace;
import mote.draw.HostCapabilities;
import mote.draw.HostCapabilities.ShaderLanguage;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import org.jspecify.annotations.Nullable;

/** The framebuffer that the game has bound, with the tests that apply only there. */
record HostFramebuffer(int id, boolean isEs, boolean hasScissor, boolean hasStencilTest, boolean encodesSrgb) {
    /** Only desktop OpenGL has these. OpenGL ES always encodes what is written to an sRGB buffer. */
    private static final int GL_FRAMEBUFFER_SRGB = 0x8DB9;

    private static final int GL_BACK_LEFT = 0x402;

    static HostCapabilities capabilities() {
        // libGDX's GLVersion goes by the platform, and so takes ANGLE on the desktop for desktop OpenGL.
        boolean isEs = Gdx.gl.glGetString(GL30.GL_VERSION).startsWith("OpenGL ES");
        if (Gdx.gl30 == null || !(isEs || Gdx.graphics.getGLVersion().isVersionEqualToOrHigher(4, 1))) {
            throw new GdxRuntimeException("Mote needs OpenGL 4.1 or OpenGL ES 3.0. On the desktop, call"
                    + " setOpenGLEmulation(GLEmulation.GL30, 4, 1) on the configuration; elsewhere, set useGL30.");
        }
        boolean hasFloats = !isEs || Gdx.graphics.supportsExtension("GL_EXT_color_buffer_float");
        return new HostCapabilities(isEs ? ShaderLanguage.GLSL_ES_300 : ShaderLanguage.GLSL_410, hasFloats, true, true);
    }

    static HostFramebuffer current(HostCapabilities capabilities) {
        boolean isEs = capabilities.language() == ShaderLanguage.GLSL_ES_300;
        return new HostFramebuffer(
                Gl.get(GL30.GL_DRAW_FRAMEBUFFER_BINDING),
                isEs,
                Gdx.gl30.glIsEnabled(GL30.GL_SCISSOR_TEST),
                Gdx.gl30.glIsEnabled(GL30.GL_STENCIL_TEST),
                isEs || Gdx.gl30.glIsEnabled(GL_FRAMEBUFFER_SRGB));
    }

    /** Describes it, while it and its viewport are current. Without a colour space, one is inferred. */
    HostTarget describe(@Nullable ColorSpace chosen, boolean usesDepth) {

        int color = id != 0 ? GL30.GL_COLOR_ATTACHMENT0 : isEs ? GL30.GL_BACK : GL_BACK_LEFT;
        boolean isFloat = isFloat(color);
        PixelFormat format = PixelFormat.ofColor(
                query(color, GL30.GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE),
                query(color, GL30.GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE),
                isFloat,
                query(color, GL30.GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL30.GL_SRGB);
        ColorSpace ofBytes = format.isSrgb() && encodesSrgb ? ColorSpace.SRGB : ColorSpace.GAMMA;
        ColorSpace inferred = isFloat ? ColorSpace.LINEAR : ofBytes;
        return new HostTarget(Gl.viewport(), format, chosen != null ? chosen : inferred, usesDepth ? depth() : null);
    }

    /** Binds it, or else one of Mote's own, and sets the tests to match. */
    void bind(int framebuffer) {
        boolean isHost = framebuffer == id;
        Gdx.gl30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        Gl.enable(GL30.GL_SCISSOR_TEST, isHost && hasScissor);
        Gl.enable(GL30.GL_STENCIL_TEST, isHost && hasStencilTest);
        if (!isEs) {
            Gl.enable(GL_FRAMEBUFFER_SRGB, isHost && encodesSrgb);
        }
    }

    private @Nullable PixelFormat depth() {
        int depth = id == 0 ? GL30.GL_DEPTH : GL30.GL_DEPTH_ATTACHMENT;
        int bits = query(depth, GL30.GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
        int stencilBits = query(id == 0 ? GL30.GL_STENCIL : depth, GL30.GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE);
        return bits == 0 ? null : PixelFormat.ofDepth(bits, stencilBits, isFloat(depth));
    }

    private static boolean isFloat(int attachment) {
        return query(attachment, GL30.GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL30.GL_FLOAT;
    }

    /** Returns 0 for an attachment that is missing, of which it would be an error to ask. */
    private static int query(int attachment, int name) {
        int type = GL30.GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE;
        GL30 gl = Gdx.gl30;
        return name != type && query(attachment, type) == GL30.GL_NONE
                ? 0
                : Gl.query(out -> gl.glGetFramebufferAttachmentParameteriv(GL30.GL_FRAMEBUFFER, attachment, name, out));
    }
}
