package mote.gl.device;

import static org.lwjgl.opengl.GL31C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glGetUniformLocation;
import static org.lwjgl.opengl.GL41C.glUniform1f;
import static org.lwjgl.opengl.GL41C.glUniform1fv;
import static org.lwjgl.opengl.GL41C.glUniform1i;
import static org.lwjgl.opengl.GL41C.glUniform2f;
import static org.lwjgl.opengl.GL41C.glUniform3f;
import static org.lwjgl.opengl.GL41C.glUniform4f;
import static org.lwjgl.opengl.GL41C.glUniform4fv;
import static org.lwjgl.opengl.GL41C.glUniformMatrix4fv;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.joml.Matrix4fc;

/** A linked shader. The setters act on the program in use, and ignore a uniform that its variant does not have. */
public final class ShaderProgram {
    private final int id;
    private final Map<String, Integer> locations = new HashMap<>();
    private final float[] matrix = new float[16];

    ShaderProgram(int id) {
        this.id = id;
    }

    public ShaderProgram set(String uniform, int value) {
        glUniform1i(location(uniform), value);
        return this;
    }

    public ShaderProgram set(String uniform, float value) {
        glUniform1f(location(uniform), value);
        return this;
    }

    public ShaderProgram set(String uniform, float x, float y) {
        glUniform2f(location(uniform), x, y);
        return this;
    }

    public ShaderProgram set(String uniform, Rgba value) {
        glUniform4f(location(uniform), value.r(), value.g(), value.b(), value.a());
        return this;
    }

    public ShaderProgram set(String uniform, Vec3 value) {
        glUniform3f(location(uniform), value.x(), value.y(), value.z());
        return this;
    }

    public ShaderProgram set(String uniform, Matrix4fc value) {
        glUniformMatrix4fv(location(uniform), false, value.get(matrix));
        return this;
    }

    /** Sets an array of vec4. */
    public ShaderProgram set(String uniform, List<Rgba> colors) {
        FloatBuffer floats = FloatBuffer.allocate(4 * colors.size());
        colors.forEach(
                color -> floats.put(color.r()).put(color.g()).put(color.b()).put(color.a()));
        if (!colors.isEmpty()) {
            glUniform4fv(location(uniform), floats.array());
        }
        return this;
    }

    public ShaderProgram setNumbers(String uniform, List<Float> numbers) {
        FloatBuffer floats = FloatBuffer.allocate(numbers.size());
        numbers.forEach(floats::put);
        if (!numbers.isEmpty()) {
            glUniform1fv(location(uniform), floats.array());
        }
        return this;
    }

    /** Binds a texture to a unit, and points a sampler at it. */
    public ShaderProgram bindTexture(String sampler, int unit, int texture) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        return set(sampler, unit);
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
