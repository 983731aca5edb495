package mote.gl.device;

import static org.lwjgl.opengl.GL31C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_INTERLEAVED_ATTRIBS;
import static org.lwjgl.opengl.GL41C.GL_INVALID_INDEX;
import static org.lwjgl.opengl.GL41C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glAttachShader;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glCompileShader;
import static org.lwjgl.opengl.GL41C.glCreateProgram;
import static org.lwjgl.opengl.GL41C.glCreateShader;
import static org.lwjgl.opengl.GL41C.glDeleteProgram;
import static org.lwjgl.opengl.GL41C.glDeleteShader;
import static org.lwjgl.opengl.GL41C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL41C.glGetProgrami;
import static org.lwjgl.opengl.GL41C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL41C.glGetUniformBlockIndex;
import static org.lwjgl.opengl.GL41C.glGetUniformLocation;
import static org.lwjgl.opengl.GL41C.glLinkProgram;
import static org.lwjgl.opengl.GL41C.glShaderSource;
import static org.lwjgl.opengl.GL41C.glTransformFeedbackVaryings;
import static org.lwjgl.opengl.GL41C.glUniform1f;
import static org.lwjgl.opengl.GL41C.glUniform1i;
import static org.lwjgl.opengl.GL41C.glUniformBlockBinding;
import static org.lwjgl.opengl.GL41C.glUniformMatrix4fv;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;

/** A linked shader. The setters act on the program in use, and ignore a uniform that its variant does not have. */
public final class ShaderProgram {
    /** Where a GPU emitter's values are bound. A draw list has binding 0. */
    public static final int VALUES_BINDING = 1;

    private final int id;
    private final Map<String, Integer> locations = new HashMap<>();
    private final float[] matrix = new float[16];

    private ShaderProgram(int id) {
        this.id = id;
    }

    /**
     * Compiles and links sources, by the kind of their stage.
     *
     * @param captured the outputs for transform feedback
     */
    static ShaderProgram link(Map<Integer, String> stages, List<String> captured) {
        int id = glCreateProgram();
        StringBuilder log = new StringBuilder();
        stages.forEach((kind, source) -> {
            int shader = glCreateShader(kind);
            glShaderSource(shader, source);
            glCompileShader(shader);
            glAttachShader(id, shader);
            log.append(glGetShaderInfoLog(shader));
            glDeleteShader(shader);
        });
        if (!captured.isEmpty()) {
            glTransformFeedbackVaryings(id, captured.toArray(CharSequence[]::new), GL_INTERLEAVED_ATTRIBS);
        }
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            log.append(glGetProgramInfoLog(id));
            glDeleteProgram(id);
            throw new IllegalStateException("The graphics driver refused a shader:\n" + log);
        }
        int values = glGetUniformBlockIndex(id, "Values");
        if (values != GL_INVALID_INDEX) {
            glUniformBlockBinding(id, values, VALUES_BINDING);
        }
        return new ShaderProgram(id);
    }

    public ShaderProgram set(String uniform, int value) {
        glUniform1i(location(uniform), value);
        return this;
    }

    public ShaderProgram set(String uniform, float value) {
        glUniform1f(location(uniform), value);
        return this;
    }

    public ShaderProgram set(String uniform, Matrix4fc value) {
        glUniformMatrix4fv(location(uniform), false, value.get(matrix));
        return this;
    }

    /** Binds a buffer texture to a unit, and points a sampler at it. */
    public ShaderProgram bindTexture(String sampler, int unit, TexelBuffer buffer) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_BUFFER, buffer.texture());
        return set(sampler, unit);
    }

    int id() {
        return id;
    }

    private int location(String uniform) {
        return locations.computeIfAbsent(uniform, name -> glGetUniformLocation(id, name));
    }
}
