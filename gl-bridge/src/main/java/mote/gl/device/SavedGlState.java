package mote.gl.device;

import static org.lwjgl.opengl.GL11C.GL_BACK;
import static org.lwjgl.opengl.GL11C.GL_CCW;
import static org.lwjgl.opengl.GL11C.GL_COLOR_WRITEMASK;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE_MODE;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_FUNC;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_WRITEMASK;
import static org.lwjgl.opengl.GL11C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL11C.GL_FRONT_FACE;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL11C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL11C.glCullFace;
import static org.lwjgl.opengl.GL11C.glFrontFace;
import static org.lwjgl.opengl.GL11C.glGetIntegerv;
import static org.lwjgl.opengl.GL11C.glIsEnabled;
import static org.lwjgl.opengl.GL11C.glPixelStorei;
import static org.lwjgl.opengl.GL13C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL13C.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static org.lwjgl.opengl.GL14C.GL_BLEND_DST_ALPHA;
import static org.lwjgl.opengl.GL14C.GL_BLEND_DST_RGB;
import static org.lwjgl.opengl.GL14C.GL_BLEND_SRC_ALPHA;
import static org.lwjgl.opengl.GL14C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL14C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL20C.GL_BLEND_EQUATION_ALPHA;
import static org.lwjgl.opengl.GL20C.GL_BLEND_EQUATION_RGB;
import static org.lwjgl.opengl.GL20C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL30C.GL_READ_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL30C.glBindBufferBase;
import static org.lwjgl.opengl.GL30C.glBindBufferRange;
import static org.lwjgl.opengl.GL30C.glGetIntegeri;
import static org.lwjgl.opengl.GL31C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_BINDING_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER_BINDING;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER_SIZE;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER_START;
import static org.lwjgl.opengl.GL32C.glGetInteger64i;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL40C.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL40C.GL_DRAW_INDIRECT_BUFFER_BINDING;
import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_BLEND;
import static org.lwjgl.opengl.GL41C.GL_CLIP_DISTANCE0;
import static org.lwjgl.opengl.GL41C.GL_CLIP_DISTANCE1;
import static org.lwjgl.opengl.GL41C.GL_CLIP_DISTANCE2;
import static org.lwjgl.opengl.GL41C.GL_CLIP_DISTANCE3;
import static org.lwjgl.opengl.GL41C.GL_CLIP_DISTANCE4;
import static org.lwjgl.opengl.GL41C.GL_CLIP_DISTANCE5;
import static org.lwjgl.opengl.GL41C.GL_CLIP_DISTANCE6;
import static org.lwjgl.opengl.GL41C.GL_CLIP_DISTANCE7;
import static org.lwjgl.opengl.GL41C.GL_COLOR_LOGIC_OP;
import static org.lwjgl.opengl.GL41C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL41C.GL_FILL;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL41C.GL_FRONT;
import static org.lwjgl.opengl.GL41C.GL_LOWER_LEFT;
import static org.lwjgl.opengl.GL41C.GL_MAX_DRAW_BUFFERS;
import static org.lwjgl.opengl.GL41C.GL_POLYGON_MODE;
import static org.lwjgl.opengl.GL41C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RENDERBUFFER_BINDING;
import static org.lwjgl.opengl.GL41C.GL_SAMPLE_ALPHA_TO_ONE;
import static org.lwjgl.opengl.GL41C.GL_SAMPLE_COVERAGE;
import static org.lwjgl.opengl.GL41C.GL_SAMPLE_MASK;
import static org.lwjgl.opengl.GL41C.GL_STENCIL_BACK_WRITEMASK;
import static org.lwjgl.opengl.GL41C.GL_STENCIL_WRITEMASK;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_UNPACK_SWAP_BYTES;
import static org.lwjgl.opengl.GL41C.GL_UPPER_LEFT;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glBlendEquationSeparatei;
import static org.lwjgl.opengl.GL41C.glBlendEquationi;
import static org.lwjgl.opengl.GL41C.glBlendFuncSeparatei;
import static org.lwjgl.opengl.GL41C.glColorMaski;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glGetFloati_v;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glGetIntegeri_v;
import static org.lwjgl.opengl.GL41C.glIsEnabledi;
import static org.lwjgl.opengl.GL41C.glPolygonMode;
import static org.lwjgl.opengl.GL41C.glStencilMask;
import static org.lwjgl.opengl.GL41C.glStencilMaskSeparate;
import static org.lwjgl.opengl.GL41C.glViewportIndexedfv;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_START;
import static org.lwjgl.opengl.GL45C.GL_CLIP_DEPTH_MODE;
import static org.lwjgl.opengl.GL45C.GL_CLIP_ORIGIN;
import static org.lwjgl.opengl.GL45C.glClipControl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL41C;

/** Saves and restores the OpenGL state that Mote changes or depends on, for drawing in a game's context. */
public final class SavedGlState implements AutoCloseable {
    private static final int[] CAPABILITIES = {
        GL_DEPTH_TEST,
        GL_DEPTH_CLAMP,
        GL_CULL_FACE,
        GL_STENCIL_TEST,
        GL_POLYGON_OFFSET_FILL,
        GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_SAMPLE_ALPHA_TO_ONE,
        GL_SAMPLE_COVERAGE,
        GL_SAMPLE_MASK,
        GL_RASTERIZER_DISCARD,
        GL_COLOR_LOGIC_OP,
        GL_FRAMEBUFFER_SRGB,
        GL_CLIP_DISTANCE0,
        GL_CLIP_DISTANCE1,
        GL_CLIP_DISTANCE2,
        GL_CLIP_DISTANCE3,
        GL_CLIP_DISTANCE4,
        GL_CLIP_DISTANCE5,
        GL_CLIP_DISTANCE6,
        GL_CLIP_DISTANCE7
    };
    private static final int[] UNPACKING = {
        GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SWAP_BYTES
    };
    private static final int STORAGE_BINDINGS = 8;

    private static final int TEXTURE_UNITS = 24;

    /** Each restores one setting. They run in reverse order. */
    private final Deque<Runnable> restoreActions = new ArrayDeque<>();

    public SavedGlState() {}

    /**
     * Saves the state, then resets all but the framebuffer and viewport to a new context's defaults. Closing restores
     * it.
     */
    public void save() {
        saveTarget();
        saveBindings();
        saveTextures();
        saveBlending();
        saveRasterizer();
        saveClipOrigin();
    }

    @Override
    public void close() {
        while (!restoreActions.isEmpty()) {
            restoreActions.pop().run();
        }
    }

    private void saveTarget() {
        saveInteger(GL_DRAW_FRAMEBUFFER_BINDING, old -> glBindFramebuffer(GL_DRAW_FRAMEBUFFER, old));
        saveInteger(GL_READ_FRAMEBUFFER_BINDING, old -> glBindFramebuffer(GL_READ_FRAMEBUFFER, old));
        saveInteger(GL_RENDERBUFFER_BINDING, old -> glBindRenderbuffer(GL_RENDERBUFFER, old));
        float[] viewport = new float[4];
        glGetFloati_v(GL_VIEWPORT, 0, viewport);
        restoreActions.push(() -> glViewportIndexedfv(0, viewport));
    }

    private void saveBindings() {
        saveInteger(GL_CURRENT_PROGRAM, GL41C::glUseProgram);
        saveInteger(GL_VERTEX_ARRAY_BINDING, GL41C::glBindVertexArray);
        saveBuffer(GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING);
        saveBuffer(GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER);
        saveBuffer(GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER);
        saveBuffer(GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING);
        saveBuffer(GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        saveIndexed(GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE, 2);
        if (GL.getCapabilities().OpenGL43) {
            saveIndexed(
                    GL_SHADER_STORAGE_BUFFER,
                    GL_SHADER_STORAGE_BUFFER_BINDING,
                    GL_SHADER_STORAGE_BUFFER_START,
                    GL_SHADER_STORAGE_BUFFER_SIZE,
                    STORAGE_BINDINGS);
        }
    }

    private void saveTextures() {
        saveInteger(GL_ACTIVE_TEXTURE, GL41C::glActiveTexture);
        for (int unit = TEXTURE_UNITS - 1; unit >= 0; unit--) {
            int own = unit;
            glActiveTexture(GL_TEXTURE0 + unit);
            saveInteger(GL_TEXTURE_BINDING_2D, old -> glBindTexture(GL_TEXTURE_2D, old));
            saveInteger(GL_TEXTURE_BINDING_BUFFER, old -> glBindTexture(GL_TEXTURE_BUFFER, old));
            saveInteger(GL_SAMPLER_BINDING, old -> glBindSampler(own, old));
            restoreActions.push(() -> glActiveTexture(GL_TEXTURE0 + own));
            glBindSampler(unit, 0);
        }
        for (int setting : UNPACKING) {
            saveInteger(setting, old -> glPixelStorei(setting, old));
            glPixelStorei(setting, 0);
        }
        saveInteger(GL_UNPACK_ALIGNMENT, old -> glPixelStorei(GL_UNPACK_ALIGNMENT, old));
        glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    }

    /** Only the first draw buffer is drawn into. A shader's other outputs are undefined, so the rest are masked. */
    private void saveBlending() {
        int[] blend = IntStream.of(
                        GL_BLEND_SRC_RGB,
                        GL_BLEND_DST_RGB,
                        GL_BLEND_SRC_ALPHA,
                        GL_BLEND_DST_ALPHA,
                        GL_BLEND_EQUATION_RGB,
                        GL_BLEND_EQUATION_ALPHA)
                .map(name -> glGetIntegeri(name, 0))
                .toArray();
        restoreActions.push(() -> {
            glBlendFuncSeparatei(0, blend[0], blend[1], blend[2], blend[3]);
            glBlendEquationSeparatei(0, blend[4], blend[5]);
        });
        glBlendEquationi(0, GL_FUNC_ADD);
        for (int buffer = glGetInteger(GL_MAX_DRAW_BUFFERS) - 1; buffer >= 0; buffer--) {
            int own = buffer;
            int[] mask = new int[4];
            glGetIntegeri_v(GL_COLOR_WRITEMASK, buffer, mask);
            restoreActions.push(() -> glColorMaski(own, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0));
            glColorMaski(buffer, buffer == 0, buffer == 0, buffer == 0, buffer == 0);
        }
    }

    private void saveRasterizer() {
        for (int capability : CAPABILITIES) {
            restoreActions.push(glIsEnabled(capability) ? () -> glEnable(capability) : () -> glDisable(capability));
            glDisable(capability);
        }
        for (int capability : new int[] {GL_BLEND, GL_SCISSOR_TEST}) {
            boolean wasEnabled = glIsEnabledi(capability, 0);
            restoreActions.push(() -> DrawListExecutor.enable(capability, 0, wasEnabled));
        }
        int[] polygonMode = new int[2];
        glGetIntegerv(GL_POLYGON_MODE, polygonMode);
        restoreActions.push(() -> glPolygonMode(GL_FRONT_AND_BACK, polygonMode[0]));
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        saveInteger(GL_DEPTH_FUNC, GL41C::glDepthFunc);
        saveInteger(GL_DEPTH_WRITEMASK, old -> glDepthMask(old != 0));
        saveInteger(GL_STENCIL_WRITEMASK, old -> glStencilMaskSeparate(GL_FRONT, old));
        saveInteger(GL_STENCIL_BACK_WRITEMASK, old -> glStencilMaskSeparate(GL_BACK, old));
        glStencilMask(0);
        saveInteger(GL_CULL_FACE_MODE, GL41C::glCullFace);
        saveInteger(GL_FRONT_FACE, GL41C::glFrontFace);
        glCullFace(GL_BACK);
        glFrontFace(GL_CCW);
    }

    /** Returns {@code GL_CLIP_ORIGIN} or {@code GL_CLIP_DEPTH_MODE}; 0 if the context has no clip control. */
    public static int clipControl(int name) {
        return GL.getCapabilities().glClipControl == 0 ? 0 : glGetInteger(name);
    }

    private void saveClipOrigin() {
        if (clipControl(GL_CLIP_ORIGIN) == GL_UPPER_LEFT) {
            int depthMode = clipControl(GL_CLIP_DEPTH_MODE);
            restoreActions.push(() -> glClipControl(GL_UPPER_LEFT, depthMode));
            glClipControl(GL_LOWER_LEFT, depthMode);
        }
    }

    private void saveInteger(int name, IntConsumer setter) {
        int old = glGetInteger(name);
        restoreActions.push(() -> setter.accept(old));
    }

    private void saveBuffer(int target, int binding) {
        saveInteger(binding, old -> glBindBuffer(target, old));
    }

    /** Binding at an index also sets the target's general binding, so that is restored last. */
    private void saveIndexed(int target, int binding, int start, int size, int count) {
        saveBuffer(target, binding);
        for (int index = 0; index < count; index++) {
            int own = index;
            int buffer = glGetIntegeri(binding, index);
            long offset = glGetInteger64i(start, index);
            long length = glGetInteger64i(size, index);
            restoreActions.push(
                    length == 0
                            ? () -> glBindBufferBase(target, own, buffer)
                            : () -> glBindBufferRange(target, own, buffer, offset, length));
        }
    }
}
