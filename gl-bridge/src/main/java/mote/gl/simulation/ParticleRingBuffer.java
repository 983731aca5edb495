package mote.gl.simulation;

import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;

import java.util.List;
import java.util.stream.Stream;
import mote.gl.device.ShaderProgram;
import mote.gl.device.TexelBuffer;

/** The ring of buffers that holds one emitter's particles, by serial number, as {@code storage.glsl} lays them out. */
final class ParticleRingBuffer implements AutoCloseable {
    /** Bytes for each particle, in each buffer. */
    static final int BYTES = 32;

    private static final List<String> COLUMNS = List.of("motions", "rotations", "appearances", "metadata");

    private final int maxParticles;
    private List<TexelBuffer> columns = List.of();
    private int size;

    /** A serial number that maps to slot 0. */
    private long origin;

    ParticleRingBuffer(int maxParticles) {
        this.maxParticles = maxParticles;
    }

    int size() {
        return size;
    }

    /** Makes room for {@code count} particles from serial number {@code oldest} on, keeping the existing ones. */
    void reserve(long oldest, int count) {
        if (count <= size) {
            return;
        }
        int larger = Math.clamp(count + count / 2L, 1024, Math.max(maxParticles, count));
        List<TexelBuffer> old = columns;
        columns = Stream.generate(() -> new TexelBuffer(GL_RGBA32UI))
                .limit(COLUMNS.size())
                .toList();
        try {
            for (int i = 0; i < columns.size(); i++) {
                columns.get(i).reserve((long) BYTES * larger);
                columns.get(i).clear();
                if (size > 0) {
                    long head = (long) BYTES * slotOf(oldest);
                    long rest = (long) BYTES * size - head;
                    old.get(i).copy(head, columns.get(i), 0, rest);
                    old.get(i).copy(0, columns.get(i), rest, head);
                }
            }
        } finally {
            old.forEach(TexelBuffer::close);
            size = 0;
        }
        size = larger;
        origin = oldest;
    }

    /** Marks every slot as dead. */
    void clear() {
        if (size > 0) {
            columns.getFirst().clear();
        }
    }

    /** Binds the buffers for a compute shader that starts at a serial number. */
    ShaderProgram bindForCompute(ShaderProgram program, long first) {
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).bindAsStorage(i);
        }
        return setRange(program, first);
    }

    /** Binds the buffers for a vertex shader that starts at a serial number. */
    ShaderProgram bindForDrawing(ShaderProgram program, long first) {
        for (int i = 0; i < columns.size(); i++) {
            program.bindTexture(COLUMNS.get(i), TextureUnits.FIRST_COLUMN + i, columns.get(i));
        }
        return setRange(program, first);
    }

    @Override
    public void close() {
        columns.forEach(TexelBuffer::close);
    }

    private ShaderProgram setRange(ShaderProgram program, long first) {
        return program.set("ringSize", size).set("firstSlot", slotOf(first));
    }

    private int slotOf(long serial) {
        return Math.floorMod(serial - origin, size);
    }
}
