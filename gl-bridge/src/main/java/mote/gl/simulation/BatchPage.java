package mote.gl.simulation;

import static org.lwjgl.opengl.GL41C.GL_RGBA32UI;

import mote.gl.device.ShaderProgram;
import mote.gl.device.TexelBuffer;
import mote.simulation.gpu.SpawnBatch;
import mote.simulation.gpu.StatelessSpawnLog;

/** As many of a stateless emitter's spawn batches as one draw call can read. */
final class BatchPage implements AutoCloseable {
    /** OpenGL promises a texture buffer no more than 65,536 texels, of four words each. */
    static final int CAPACITY = 65_536 * 4 / SpawnBatch.WORDS;

    private final TexelBuffer batches = new TexelBuffer(GL_RGBA32UI);
    private int batchCount;
    private int particles;

    void upload(StatelessSpawnLog log, int firstBatch, BufferUploader uploader) {
        batchCount = Math.min(log.batchCount() - firstBatch, CAPACITY);
        uploader.upload(
                batches,
                batchCount * SpawnBatch.WORDS,
                out -> particles = log.pack(firstBatch, firstBatch + batchCount, out));
    }

    /** Returns how many particles it has. */
    int applyTo(ShaderProgram program) {
        program.bindTexture("batches", TextureUnits.BATCHES, batches)
                .set("batchCount", batchCount)
                .set("count", particles);
        return particles;
    }

    @Override
    public void close() {
        batches.close();
    }
}
