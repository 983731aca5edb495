package mote.gl.swarm;

import static org.lwjgl.opengl.GL30C.GL_R32F;
import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;
import static org.lwjgl.opengl.GL30C.glBindBufferBase;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import mote.gl.device.Program;
import mote.gl.device.TexelBuffer;
import mote.glsl.Recipe;

/** A recipe's values and tables on the device. Each is sent again only when it differs from the copy kept here. */
final class Pantry implements AutoCloseable {
    /** As {@code basics.glsl} declares the block. */
    private static final int VALUE_BYTES = 1024 * 16;

    private final Courier courier;
    private final TexelBuffer values = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer tables = new TexelBuffer(GL_R32F);
    private int[] sentValues = {};
    private List<float[]> sentTables = List.of();

    Pantry(Courier courier) {
        this.courier = courier;
        values.reserve(VALUE_BYTES);
    }

    /** Sending can bind a texture, so it must come before any is bound for a shader. */
    void stock(Recipe recipe) {
        if (!Arrays.equals(recipe.values(), sentValues)) {
            sentValues = recipe.values();
            courier.send(values, sentValues.length, out -> out.put(sentValues));
        }
        List<float[]> wanted = recipe.tables();
        if (wanted.size() != sentTables.size()
                || IntStream.range(0, wanted.size()).anyMatch(i -> !Arrays.equals(wanted.get(i), sentTables.get(i)))) {
            courier.send(tables, wanted.stream().mapToInt(table -> table.length).sum(), out -> {
                for (float[] table : wanted) {
                    for (float entry : table) {
                        out.put(Float.floatToRawIntBits(entry));
                    }
                }
            });
        }
        sentTables = wanted;
    }

    Program serve(Program program) {
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, values.buffer());
        return program.read("tables", Units.TABLES, tables);
    }

    @Override
    public void close() {
        values.close();
        tables.close();
    }
}
