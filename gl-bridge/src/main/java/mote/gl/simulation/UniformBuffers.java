package mote.gl.simulation;

import static org.lwjgl.opengl.GL30C.GL_R32F;
import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;
import static org.lwjgl.opengl.GL30C.glBindBufferBase;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import mote.gl.device.ShaderProgram;
import mote.gl.device.TexelBuffer;
import mote.kernel.glsl.EmitterShader;

/**
 * An emitter shader's constants, lookup tables and spaces on the GPU. Each is uploaded again only when it has changed.
 */
final class UniformBuffers implements AutoCloseable {
    /** As {@code basics.glsl} declares the block. */
    private static final int VALUE_BYTES = 1024 * 16;

    private final BufferUploader uploader;
    private final TexelBuffer values = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer tables = new TexelBuffer(GL_R32F);
    private final TexelBuffer spaces = new TexelBuffer(GL_RGBA32UI);
    private float[] sentSpaces = {};
    private int[] sentValues = {};
    private List<float[]> sentTables = List.of();

    UniformBuffers(BufferUploader uploader) {
        this.uploader = uploader;
        values.reserve(VALUE_BYTES);
    }

    /** Uploading can bind a texture, so it must come before any is bound for a shader. */
    void upload(EmitterShader emitterShader, float[] spaceTable) {
        if (!Arrays.equals(spaceTable, sentSpaces)) {
            sentSpaces = spaceTable;
            uploader.upload(spaces, spaceTable.length, out -> putBits(spaceTable, out));
        }
        if (!Arrays.equals(emitterShader.values(), sentValues)) {
            sentValues = emitterShader.values();
            uploader.upload(values, sentValues.length, out -> out.put(sentValues));
        }
        List<float[]> wanted = emitterShader.tables();
        if (wanted.size() != sentTables.size()
                || IntStream.range(0, wanted.size()).anyMatch(i -> !Arrays.equals(wanted.get(i), sentTables.get(i)))) {
            uploader.upload(
                    tables,
                    wanted.stream().mapToInt(table -> table.length).sum(),
                    out -> wanted.forEach(table -> putBits(table, out)));
        }
        sentTables = wanted;
    }

    ShaderProgram bind(ShaderProgram program) {
        glBindBufferBase(GL_UNIFORM_BUFFER, ShaderProgram.VALUES_BINDING, values.buffer());
        return program.bindTexture("tables", TextureUnits.TABLES, tables)
                .bindTexture("spaces", TextureUnits.SPACES, spaces);
    }

    @Override
    public void close() {
        values.close();
        tables.close();
        spaces.close();
    }

    private static void putBits(float[] floats, IntBuffer out) {
        for (float each : floats) {
            out.put(Float.floatToRawIntBits(each));
        }
    }
}
