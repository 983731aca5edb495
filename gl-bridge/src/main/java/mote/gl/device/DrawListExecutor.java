package mote.gl.device;

import static org.lwjgl.opengl.GL11C.glFrontFace;
import static org.lwjgl.opengl.GL30C.GL_RGBA32F;
import static org.lwjgl.opengl.GL30C.glBindBufferRange;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_ALWAYS;
import static org.lwjgl.opengl.GL41C.GL_ANY_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_BLEND;
import static org.lwjgl.opengl.GL41C.GL_COLOR;
import static org.lwjgl.opengl.GL41C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL41C.GL_DEPTH;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL41C.GL_READ_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBeginQuery;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glBlendFuncSeparatei;
import static org.lwjgl.opengl.GL41C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glClearBufferfv;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glDeleteQueries;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDepthFunc;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glDisableVertexAttribArray;
import static org.lwjgl.opengl.GL41C.glDisablei;
import static org.lwjgl.opengl.GL41C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL41C.glEnablei;
import static org.lwjgl.opengl.GL41C.glEndQuery;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenQueries;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glGetQueryObjecti;
import static org.lwjgl.opengl.GL41C.glReadBuffer;
import static org.lwjgl.opengl.GL41C.glTexImage2D;
import static org.lwjgl.opengl.GL41C.glUseProgram;
import static org.lwjgl.opengl.GL41C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL41C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL41C.glViewportIndexedf;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;
import mote.draw.Blend;
import mote.draw.Command;
import mote.draw.DrawCall;
import mote.draw.DrawList;
import mote.draw.Resource;
import mote.draw.VertexAttribute;
import mote.draw.Viewport;
import org.lwjgl.system.MemoryUtil;

/**
 * Carries out draw lists. It sets state only for the first draw buffer and the first viewport, and expects the rest as
 * {@link SavedGlState} or a new context leaves it.
 */
public final class DrawListExecutor implements AutoCloseable {
    /** Draws the calls whose particles are computed on the GPU. */
    public interface GpuEmitters {
        /** Runs before the call's state is set, and may change any of that. */
        void prepare(DrawCall call);

        void draw(DrawCall call, ShaderProgram program);
    }

    private final GlResources resources = new GlResources();
    private final int vertexArray = glGenVertexArrays();
    private final int vertices = glGenBuffers();
    private final int uniforms = glGenBuffers();
    private final int anyDrawn = glGenQueries();

    /** Waiting for a query stalls a real GPU for longer than the passes that it would save. */
    private final boolean skipsDependents = Readback.isSoftwareRenderer();

    private FloatBuffer staging = MemoryUtil.memAllocFloat(1);
    private List<VertexAttribute> enabledAttributes = List.of();

    /** Returns how many shader programs it has compiled. */
    public long compiledPrograms() {
        return resources.compiledPrograms();
    }

    /** Leaves the target of the last draw call bound. */
    public void execute(DrawList list, HostFramebuffer host, GpuEmitters gpuEmitters) {
        glBindBuffer(GL_ARRAY_BUFFER, vertices);
        glBufferData(GL_ARRAY_BUFFER, stage(list.vertices()), GL_STREAM_DRAW);
        glBindBuffer(GL_UNIFORM_BUFFER, uniforms);
        glBufferData(GL_UNIFORM_BUFFER, stage(list.uniforms()), GL_STREAM_DRAW);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, resources.texture(Resource.Table.INSTANCE));
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_RGBA32F,
                DrawList.TABLE_WIDTH,
                list.table().length() / 4 / DrawList.TABLE_WIDTH,
                0,
                GL_RGBA,
                GL_FLOAT,
                stage(list.table()));

        for (int i = 0; i < list.commands().size(); i++) {
            switch (list.commands().get(i)) {
                case Command.Load load -> resources.load(load.resource());
                case Command.Release release -> resources.release(release.resource());
                case Command.Clear clear -> clear(clear, host);
                case Command.Copy copy -> copy(copy, host);
                case DrawCall call -> i += draw(call, host, gpuEmitters) ? 0 : call.dependents;
            }
        }
    }

    @Override
    public void close() {
        glUseProgram(0);
        resources.close();
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(new int[] {vertices, uniforms});
        glDeleteQueries(anyDrawn);
        MemoryUtil.memFree(staging);
    }

    static void enable(int capability, boolean isEnabled) {
        if (isEnabled) {
            glEnable(capability);
        } else {
            glDisable(capability);
        }
    }

    static void enable(int capability, int index, boolean isEnabled) {
        if (isEnabled) {
            glEnablei(capability, index);
        } else {
            glDisablei(capability, index);
        }
    }

    private FloatBuffer stage(DrawList.Floats floats) {
        if (staging.capacity() < floats.length()) {
            staging = MemoryUtil.memRealloc(staging, floats.array().length);
        }
        return staging.clear().put(floats.array(), 0, floats.length()).flip();
    }

    private void clear(Command.Clear clear, HostFramebuffer host) {
        host.bind(resources.framebuffer(clear.target()));
        glClearBufferfv(GL_COLOR, 0, new float[] {clear.red(), clear.green(), clear.blue(), clear.alpha()});
        if (clear.target().depth() != null) {
            glDepthMask(true);
            glClearBufferfv(GL_DEPTH, 0, new float[] {1});
        }
    }

    private void copy(Command.Copy copy, HostFramebuffer host) {
        int from = copy.from() == null ? host.id() : resources.framebuffer(copy.from());
        host.bind(resources.framebuffer(copy.to()));
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
        int readBuffer = glGetInteger(GL_READ_BUFFER);
        glReadBuffer(copy.from() == null ? host.drawBuffer() : readBuffer);
        glDepthMask(true);
        Viewport area = copy.area();
        int right = area.x() + area.width();
        int top = area.y() + area.height();
        glBlitFramebuffer(
                area.x(),
                area.y(),
                right,
                top,
                area.x(),
                area.y(),
                right,
                top,
                copy.to().color() == null ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                GL_NEAREST);
        glReadBuffer(readBuffer);
    }

    /** Returns false if it is known to have drawn nothing. */
    private boolean draw(DrawCall call, HostFramebuffer host, GpuEmitters gpuEmitters) {
        if (call.gpuEmitter >= 0) {
            gpuEmitters.prepare(call);
        }
        // Creating a resource binds it, so all are created before any is bound for the draw.
        call.textures.forEach(resources::load);
        host.bind(call.target == null ? host.id() : resources.framebuffer(call.target));
        ShaderProgram program = resources.program(call.program);
        glUseProgram(program.id());
        for (int unit = 0; unit < call.textures.size(); unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, resources.texture(call.textures.get(unit)));
        }
        glBindBufferRange(
                GL_UNIFORM_BUFFER,
                0,
                uniforms,
                (long) Float.BYTES * call.firstUniform,
                (long) Float.BYTES * DrawCall.UNIFORM_FLOATS);
        setAttributes(call);
        setState(call);
        if (call.gpuEmitter >= 0) {
            gpuEmitters.draw(call, program);
            return true;
        }
        boolean asks = call.dependents > 0 && skipsDependents;
        if (asks) {
            glBeginQuery(GL_ANY_SAMPLES_PASSED, anyDrawn);
        }
        glDrawArraysInstanced(call.mode, 0, call.vertexCount, call.instanceCount);
        if (asks) {
            glEndQuery(GL_ANY_SAMPLES_PASSED);
        }
        return !asks || glGetQueryObjecti(anyDrawn, GL_QUERY_RESULT) != GL_FALSE;
    }

    /** OpenGL 4.1 has no base instance, so the attributes are pointed at each call's elements in turn. */
    private void setAttributes(DrawCall call) {
        glBindVertexArray(vertexArray);
        enabledAttributes.forEach(attribute -> glDisableVertexAttribArray(attribute.location()));
        enabledAttributes = call.attributes;
        for (VertexAttribute attribute : call.attributes) {
            boolean perInstance = attribute.perInstance();
            glBindBuffer(GL_ARRAY_BUFFER, perInstance ? vertices : resources.buffer(Objects.requireNonNull(call.mesh)));
            glEnableVertexAttribArray(attribute.location());
            glVertexAttribPointer(
                    attribute.location(),
                    attribute.size(),
                    GL_FLOAT,
                    false,
                    Float.BYTES * attribute.stride(),
                    (long) Float.BYTES * (attribute.offset() + (perInstance ? call.firstInstanceFloat : 0)));
            glVertexAttribDivisor(attribute.location(), perInstance ? 1 : 0);
        }
    }

    private static void setState(DrawCall call) {
        glViewportIndexedf(0, call.viewport.x(), call.viewport.y(), call.viewport.width(), call.viewport.height());
        Blend blend = call.blend;
        enable(GL_BLEND, 0, blend != null);
        if (blend != null) {
            glBlendFuncSeparatei(0, blend.source(), blend.destination(), blend.sourceAlpha(), blend.destinationAlpha());
        }
        enable(GL_DEPTH_TEST, call.depthFunction != 0);
        glDepthFunc(call.depthFunction == 0 ? GL_ALWAYS : call.depthFunction);
        glDepthMask(call.writesDepth);
        enable(GL_CULL_FACE, call.cullsBackFaces);
        glFrontFace(call.frontFace);
    }
}
