package mote.gl.simulation;

import static org.lwjgl.opengl.GL30C.GL_R32UI;
import static org.lwjgl.opengl.GL30C.GL_RG32UI;
import static org.lwjgl.opengl.GL40C.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL42C.GL_BUFFER_UPDATE_BARRIER_BIT;
import static org.lwjgl.opengl.GL42C.GL_COMMAND_BARRIER_BIT;
import static org.lwjgl.opengl.GL42C.GL_TEXTURE_FETCH_BARRIER_BIT;
import static org.lwjgl.opengl.GL42C.glMemoryBarrier;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.glDispatchCompute;

import java.util.List;
import java.util.stream.Stream;
import mote.gl.device.ShaderCache;
import mote.gl.device.ShaderProgram;
import mote.gl.device.TexelBuffer;

/** Sorts a list of particles on the GPU, and writes the live count into an indirect draw command. */
final class GpuSorter implements AutoCloseable {
    /** Invocations in a group, as the shaders declare. */
    private static final int GROUP = 256;

    private static final int KEY_BITS = 24;
    private static final int DIGIT_BITS = 6;

    private final ShaderCache shaders;
    private final TexelBuffer counts = new TexelBuffer(GL_R32UI);
    private final TexelBuffer command = new TexelBuffer(GL_R32UI);
    private TexelBuffer order = new TexelBuffer(GL_RG32UI);
    private TexelBuffer spare = new TexelBuffer(GL_RG32UI);

    GpuSorter(ShaderCache shaders) {
        this.shaders = shaders;
    }

    /** Runs the bound program once for each of {@code count} particles, followed by a memory barrier. */
    static void dispatch(ShaderProgram program, int count) {
        program.set("count", count);
        dispatchGroups(Math.ceilDiv(count, GROUP));
    }

    void compile() {
        Stream.of("COUNT", "SCAN", "SCATTER").forEach(stage -> shaders.useCompute("simulation/sort", "", stage));
    }

    /** Binds a list of the given capacity, for a shader to fill. */
    void bindList(int capacity) {
        order.reserve(2L * Integer.BYTES * capacity);
        spare.reserve(2L * Integer.BYTES * capacity);
        counts.reserve((Integer.BYTES * (Math.ceilDiv(capacity, GROUP) + 1L)) << DIGIT_BITS);
        order.bindAsStorage(4);
    }

    /** Leaves the sorted list and the command bound. Unless the keys matter, it only moves the dead to the end. */
    void sort(int count, boolean keysMatter, int vertices) {
        int groups = Math.ceilDiv(count, GROUP);
        counts.bindAsStorage(6);
        command.bindAsStorage(7);
        for (int bit = keysMatter ? 0 : KEY_BITS - DIGIT_BITS; bit < KEY_BITS; bit += DIGIT_BITS) {
            spare.bindAsStorage(5);
            dispatch(stage("COUNT", groups, bit), count);
            stage("SCAN", groups, bit);
            dispatchGroups(1 << DIGIT_BITS);
            dispatch(stage("SCATTER", groups, bit).set("vertexCount", vertices), count);
            TexelBuffer sorted = spare;
            spare = order;
            order = sorted;
            order.bindAsStorage(4);
        }
    }

    void applyTo(ShaderProgram program) {
        program.bindTexture("order", TextureUnits.ORDER, order);
        glBindBuffer(GL_DRAW_INDIRECT_BUFFER, command.buffer());
    }

    @Override
    public void close() {
        List.of(order, spare, counts, command).forEach(TexelBuffer::close);
    }

    private ShaderProgram stage(String name, int groups, int bit) {
        return shaders.useCompute("simulation/sort", "", name)
                .set("groups", groups)
                .set("lowestBit", bit);
    }

    private static void dispatchGroups(int groups) {
        glDispatchCompute(groups, 1, 1);
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT
                | GL_TEXTURE_FETCH_BARRIER_BIT
                | GL_COMMAND_BARRIER_BIT
                | GL_BUFFER_UPDATE_BARRIER_BIT);
    }
}
