package mote.gl.device;

import static org.lwjgl.opengl.GL11C.GL_BACK;
import static org.lwjgl.opengl.GL11C.GL_CCW;
import static org.lwjgl.opengl.GL11C.GL_COLOR_CLEAR_VALUE;
import static org.lwjgl.opengl.GL11C.GL_COLOR_WRITEMASK;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE_MODE;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_FUNC;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_WRITEMASK;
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
import static org.lwjgl.opengl.GL11C.glColorMask;
import static org.lwjgl.opengl.GL11C.glCullFace;
import static org.lwjgl.opengl.GL11C.glFrontFace;
import static org.lwjgl.opengl.GL11C.glGetFloatv;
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
import static org.lwjgl.opengl.GL14C.glBlendEquation;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL20C.GL_BLEND_EQUATION_ALPHA;
import static org.lwjgl.opengl.GL20C.GL_BLEND_EQUATION_RGB;
import static org.lwjgl.opengl.GL20C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL20C.glBlendEquationSeparate;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER_BINDING;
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
import static org.lwjgl.opengl.GL41C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL41C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL41C.glClearColor;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glViewport;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_START;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL41C;

/** Saves and restores the OpenGL state that Mote changes or depends on, for drawing in a game's context. */
public final class SavedGlState implements AutoCloseable {
    private static final int[] CAPABILITIES = {
        GL_BLEND,
        GL_DEPTH_TEST,
        GL_CULL_FACE,
        GL_SCISSOR_TEST,
        GL_STENCIL_TEST,
        GL_POLYGON_OFFSET_FILL,
        GL_SAMPLE_ALPHA_TO_COVERAGE
    };
    private static final int[] UNPACKING = {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS};
    private static final int STORAGE_BINDINGS = 8;

    private final int textureUnits;

    /** Each restores one setting. They run in reverse order. */
    private final Deque<Runnable> restoreActions = new ArrayDeque<>();

    public SavedGlState(int textureUnits) {
        this.textureUnits = textureUnits;
    }

    /**
     * Saves the state, then resets all but the framebuffer and viewport to a new context's defaults. Closing restores
     * it.
     */
    public SavedGlState save() {
        saveTarget();
        saveBindings();
        saveTextures();
        saveBlending();
        saveRasterizer();
        return this;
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
        int[] viewport = new int[4];
        float[] clearColor = new float[4];
        glGetIntegerv(GL_VIEWPORT, viewport);
        glGetFloatv(GL_COLOR_CLEAR_VALUE, clearColor);
        restoreActions.push(() -> glViewport(viewport[0], viewport[1], viewport[2], viewport[3]));
        restoreActions.push(() -> glClearColor(clearColor[0], clearColor[1], clearColor[2], clearColor[3]));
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
        saveIndexed(GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE, 1);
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
        for (int unit = textureUnits - 1; unit >= 0; unit--) {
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

    private void saveBlending() {
        int[] blend = IntStream.of(
                        GL_BLEND_SRC_RGB,
                        GL_BLEND_DST_RGB,
                        GL_BLEND_SRC_ALPHA,
                        GL_BLEND_DST_ALPHA,
                        GL_BLEND_EQUATION_RGB,
                        GL_BLEND_EQUATION_ALPHA)
                .map(GL41C::glGetInteger)
                .toArray();
        int[] mask = new int[4];
        glGetIntegerv(GL_COLOR_WRITEMASK, mask);
        restoreActions.push(() -> {
            glBlendFuncSeparate(blend[0], blend[1], blend[2], blend[3]);
            glBlendEquationSeparate(blend[4], blend[5]);
            glColorMask(mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
        });
        glBlendEquation(GL_FUNC_ADD);
        glColorMask(true, true, true, true);
    }

    private void saveRasterizer() {
        for (int capability : CAPABILITIES) {
            restoreActions.push(glIsEnabled(capability) ? () -> glEnable(capability) : () -> glDisable(capability));
            glDisable(capability);
        }
        saveInteger(GL_DEPTH_FUNC, GL41C::glDepthFunc);
        saveInteger(GL_DEPTH_WRITEMASK, old -> glDepthMask(old != 0));
        saveInteger(GL_CULL_FACE_MODE, GL41C::glCullFace);
        saveInteger(GL_FRONT_FACE, GL41C::glFrontFace);
        glCullFace(GL_BACK);
        glFrontFace(GL_CCW);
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
