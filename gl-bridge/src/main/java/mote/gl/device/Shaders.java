package mote.gl.device;

import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL41C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL41C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL41C.glAttachShader;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glCompileShader;
import static org.lwjgl.opengl.GL41C.glCreateProgram;
import static org.lwjgl.opengl.GL41C.glCreateShader;
import static org.lwjgl.opengl.GL41C.glDeleteProgram;
import static org.lwjgl.opengl.GL41C.glDeleteShader;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDrawArrays;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL41C.glGetProgrami;
import static org.lwjgl.opengl.GL41C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL41C.glLinkProgram;
import static org.lwjgl.opengl.GL41C.glShaderSource;
import static org.lwjgl.opengl.GL41C.glUseProgram;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The GLSL resources of {@code mote/gl/shader}, each variant compiled once, when first used. Variants are chosen by the
 * preprocessor because a software driver pays for both sides of a branch.
 */
public final class Shaders implements AutoCloseable {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

    private record Variant(String vertex, String fragment, List<String> defines) {}

    private final Map<Variant, Program> programs = new HashMap<>();
    private final int noVertices = glGenVertexArrays();

    public Shaders() {}

    /** Puts a program in use. The files are named without {@code .vert} and {@code .frag}. */
    public Program use(String vertex, String fragment, List<String> defines) {
        Program program = programs.computeIfAbsent(new Variant(vertex, fragment, defines), Shaders::link);
        glUseProgram(program.id());
        return program;
    }

    /** Puts a program in use that {@link #coverTarget} can run. */
    public Program usePass(String fragment, String... defines) {
        return use("screen", fragment, List.of(defines));
    }

    /** Runs the pass in use once for every pixel of the viewport. */
    public void coverTarget() {
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    @Override
    public void close() {
        glUseProgram(0);
        programs.values().forEach(program -> glDeleteProgram(program.id()));
        programs.clear();
        glDeleteVertexArrays(noVertices);
    }

    private static Program link(Variant variant) {
        int id = glCreateProgram();
        String log = attach(id, GL_VERTEX_SHADER, variant.vertex() + ".vert", variant.defines())
                + attach(id, GL_FRAGMENT_SHADER, variant.fragment() + ".frag", variant.defines());
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            log += glGetProgramInfoLog(id);
            glDeleteProgram(id);
            throw new IllegalStateException("The graphics driver refused the shader " + variant + ":\n" + log);
        }
        return new Program(id);
    }

    /** Returns the compiler's log. */
    private static String attach(int program, int stage, String file, List<String> defines) {
        StringBuilder source = new StringBuilder("#version 410 core\n");
        defines.forEach(name -> source.append("#define ").append(name).append('\n'));
        int shader = glCreateShader(stage);
        glShaderSource(shader, source.append(source(file)));
        glCompileShader(shader);
        glAttachShader(program, shader);
        String log = glGetShaderInfoLog(shader);
        glDeleteShader(shader);
        return log;
    }

    private static String source(String file) {
        try (InputStream in = Shaders.class.getResourceAsStream("/mote/gl/shader/" + file)) {
            String text = new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
            return INCLUDE.matcher(text).replaceAll(include -> Matcher.quoteReplacement(source(include.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
