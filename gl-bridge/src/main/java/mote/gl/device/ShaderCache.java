package mote.gl.device;

import static org.lwjgl.opengl.GL20C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL20C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL20C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL20C.glAttachShader;
import static org.lwjgl.opengl.GL20C.glCompileShader;
import static org.lwjgl.opengl.GL20C.glCreateProgram;
import static org.lwjgl.opengl.GL20C.glCreateShader;
import static org.lwjgl.opengl.GL20C.glDeleteProgram;
import static org.lwjgl.opengl.GL20C.glDeleteShader;
import static org.lwjgl.opengl.GL20C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL20C.glGetProgrami;
import static org.lwjgl.opengl.GL20C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL20C.glLinkProgram;
import static org.lwjgl.opengl.GL20C.glShaderSource;
import static org.lwjgl.opengl.GL20C.glUseProgram;
import static org.lwjgl.opengl.GL30C.GL_INTERLEAVED_ATTRIBS;
import static org.lwjgl.opengl.GL30C.glTransformFeedbackVaryings;
import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDrawArrays;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL43C.GL_COMPUTE_SHADER;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compiles each variant of the shaders in {@code mote/gl/shader} once, on first use. Variants are chosen by the
 * preprocessor because a software driver pays for both sides of a branch. {@code #include "emitter"} inserts an
 * emitter's generated code.
 */
public final class ShaderCache implements AutoCloseable {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

    /** Every change to an emitter's list of modules makes new programs, so the least recently used are deleted. */
    private static final int MAX_PROGRAMS = 512;

    /** {@code stages} are file names with suffixes. {@code captured} names the outputs for transform feedback. */
    private record Variant(List<String> stages, List<String> defines, String emitterSource, List<String> captured) {}

    private final Map<Variant, ShaderProgram> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final int emptyVertexArray = glGenVertexArrays();
    private long compiledPrograms;

    public ShaderCache() {}

    /** Binds a program. The files are named without {@code .vert} and {@code .frag}. */
    public ShaderProgram use(String vertex, String fragment, List<String> defines) {
        return use(vertex, fragment, defines, "");
    }

    public ShaderProgram use(String vertex, String fragment, List<String> defines, String emitterSource) {
        return use(new Variant(List.of(vertex + ".vert", fragment + ".frag"), defines, emitterSource, List.of()));
    }

    /** Binds a full-screen pass, to be run by {@link #drawFullScreen}. */
    public ShaderProgram usePass(String fragment, String... defines) {
        return use("screen", fragment, List.of(defines));
    }

    /** Binds a compute shader, which needs OpenGL 4.3. */
    public ShaderProgram useCompute(String file, String emitterSource, String... defines) {
        return use(new Variant(List.of(file + ".comp"), List.of(defines), emitterSource, List.of()));
    }

    /** Binds a vertex shader whose outputs go to transform feedback. */
    public ShaderProgram useCapturing(String vertex, List<String> defines, String emitterSource, List<String> outputs) {
        return use(new Variant(List.of(vertex + ".vert"), defines, emitterSource, outputs));
    }

    /** Runs the bound pass once for every pixel of the viewport. */
    public void drawFullScreen() {
        bindEmptyVertexArray();
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    /** Binds the empty vertex array that a vertex shader without inputs needs. */
    public void bindEmptyVertexArray() {
        glBindVertexArray(emptyVertexArray);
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
        int id = glCreateProgram();
        StringBuilder log = new StringBuilder();
        variant.stages().forEach(file -> log.append(attach(id, file, variant)));
        if (!variant.captured().isEmpty()) {
            glTransformFeedbackVaryings(id, variant.captured().toArray(CharSequence[]::new), GL_INTERLEAVED_ATTRIBS);
        }
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            log.append(glGetProgramInfoLog(id));
            glDeleteProgram(id);
            throw new IllegalStateException("The graphics driver refused the shader " + variant.stages() + " with "
                    + variant.defines() + ":\n" + log);
        }
        return new ShaderProgram(id);
    }

    /** Returns the compiler's log. */
    private static String attach(int program, String file, Variant variant) {
        boolean computes = file.endsWith(".comp");
        StringBuilder source =
                new StringBuilder(computes ? "#version 430 core\n#define COMPUTE\n" : "#version 410 core\n");
        variant.defines().forEach(name -> source.append("#define ").append(name).append('\n'));
        int shader = glCreateShader(
                computes ? GL_COMPUTE_SHADER : file.endsWith(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shader, source.append(source(file, variant.emitterSource())));
        glCompileShader(shader);
        glAttachShader(program, shader);
        String log = glGetShaderInfoLog(shader);
        glDeleteShader(shader);
        return log;
    }

    private static String source(String file, String emitterSource) {
        if (file.equals("emitter")) {
            return emitterSource;
        }
        try (InputStream in = ShaderCache.class.getResourceAsStream("/mote/gl/shader/" + file)) {
            String text = new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
            return INCLUDE.matcher(text)
                    .replaceAll(include -> Matcher.quoteReplacement(source(include.group(1), emitterSource)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
