package mote.gl.device;

import static org.lwjgl.opengl.GL41C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glDeleteProgram;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glUseProgram;
import static org.lwjgl.opengl.GL43C.GL_COMPUTE_SHADER;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mote.render.pass.ShaderLibrary;

/** Compiles the shaders that simulate particles, each variant once, on first use. */
public final class ShaderCache implements AutoCloseable {
    /** Every change to an emitter's list of modules makes new programs, so the least recently used are deleted. */
    private static final int MAX_PROGRAMS = 512;

    /** {@code captured} names a vertex shader's outputs for transform feedback. It is empty for a compute shader. */
    private record Variant(String file, List<String> defines, String emitterSource, List<String> captured) {}

    private final Map<Variant, ShaderProgram> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final int emptyVertexArray = glGenVertexArrays();
    private long compiledPrograms;

    public ShaderCache() {}

    /** Binds a compute shader, which needs OpenGL 4.3. */
    public ShaderProgram useCompute(String file, String emitterSource, String... defines) {
        return use(new Variant(file + ".comp", List.of(defines), emitterSource, List.of()));
    }

    /** Binds a vertex shader that has no inputs, and whose outputs go to transform feedback. */
    public ShaderProgram useCapturing(String vertex, List<String> defines, String emitterSource, List<String> outputs) {
        glBindVertexArray(emptyVertexArray);
        return use(new Variant(vertex + ".vert", defines, emitterSource, outputs));
    }

    /** How many programs have ever been compiled. */
    public long compiledPrograms() {
        return compiledPrograms;
    }

    @Override
    public void close() {
        glUseProgram(0);
        leastRecentFirst.values().forEach(program -> glDeleteProgram(program.id()));
        leastRecentFirst.clear();
        glDeleteVertexArrays(emptyVertexArray);
    }

    private ShaderProgram use(Variant variant) {
        ShaderProgram program = leastRecentFirst.computeIfAbsent(variant, this::link);
        if (leastRecentFirst.size() > MAX_PROGRAMS) {
            Iterator<ShaderProgram> oldest = leastRecentFirst.values().iterator();
            glDeleteProgram(oldest.next().id());
            oldest.remove();
        }
        glUseProgram(program.id());
        return program;
    }

    private ShaderProgram link(Variant variant) {
        compiledPrograms++;
        boolean computes = variant.captured().isEmpty();
        String source = ShaderLibrary.source(
                computes ? "#version 430 core\n#define COMPUTE\n" : "#version 410 core\n",
                variant.file(),
                variant.defines(),
                variant.emitterSource());
        return ShaderProgram.link(Map.of(computes ? GL_COMPUTE_SHADER : GL_VERTEX_SHADER, source), variant.captured());
    }
}
