package mote.gl.simulation;

import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;

import java.nio.FloatBuffer;
import mote.gl.device.ShaderCache;
import mote.gl.device.ShaderProgram;
import mote.gl.device.TexelBuffer;
import mote.kernel.glsl.ShaderSource;
import mote.model.project.Shading;
import mote.render.drawlist.GpuDrawItem;
import mote.simulation.gpu.GpuStepLog;
import mote.simulation.gpu.SpawnBatch;
import mote.simulation.gpu.StatelessSpawnLog;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** The GPU buffers that drawing one emitter needs. */
final class DrawBuffers implements AutoCloseable {
    private final ShaderCache shaders;
    private final GpuSorter sorter;
    private final BufferUploader uploader;
    private final int mostParticles;
    private final UniformBuffers uniforms;
    private final TexelBuffer rows = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer litters = new TexelBuffer(GL_RGBA32UI);
    private @Nullable GpuEmitter herd;

    DrawBuffers(ShaderCache shaders, GpuSorter sorter, BufferUploader uploader, int mostParticles) {
        this.shaders = shaders;
        this.sorter = sorter;
        this.uploader = uploader;
        this.mostParticles = mostParticles;
        uniforms = new UniformBuffers(uploader);
    }

    static ShaderProgram useRanking(ShaderCache shaders, ShaderSource shaderSource, Shading.Sort sort) {
        return shaders.useCompute(
                "simulation/sortkeys",
                shaderSource.source(),
                sort == Shading.Sort.NEAREST_ON_TOP ? "BY_DEPTH" : "BY_AGE");
    }

    GpuEmitter gpuEmitter() {
        if (herd == null) {
            herd = new GpuEmitter(shaders, sorter, uploader, mostParticles);
        }
        return herd;
    }

    /** Uploads what the frame's shaders will read. */
    void stock(GpuDrawItem gpuItem) {
        uniforms.stock(gpuItem.shaderSource());
        uploader.send(rows, gpuItem.stances().remaining(), out -> {
            for (FloatBuffer floats = gpuItem.stances().duplicate(); floats.hasRemaining(); ) {
                out.put(Float.floatToRawIntBits(floats.get()));
            }
        });
        if (gpuItem.spawnLog() instanceof StatelessSpawnLog statelessLog) {
            uploader.send(litters, statelessLog.litterCount() * SpawnBatch.WORDS, statelessLog::pack);
        }
    }

    /** Lists a GPU emitter's visible particles in drawing order. */
    void rank(GpuDrawItem gpuItem, GpuStepLog stepLog, Matrix4fc view, int vertices) {
        sorter.offerList(gpuEmitter().ringBuffer.size());
        ShaderProgram program = serve(useRanking(shaders, gpuItem.shaderSource(), gpuItem.sort()), gpuItem)
                .set("view", view);
        GpuSorter.dispatch(gpuEmitter().ringBuffer.share(program, stepLog.oldest()), stepLog.size());
        sorter.sort(stepLog.size(), gpuItem.sort() == Shading.Sort.NEAREST_ON_TOP, vertices);
    }

    /** Sets a vertex shader's inputs, all but the sort order. */
    void giveTo(ShaderProgram program, GpuDrawItem gpuItem) {
        serve(program, gpuItem).set("count", gpuItem.spawnLog().size());
        switch (gpuItem.spawnLog()) {
            case StatelessSpawnLog statelessLog ->
                program.read("batches", TextureUnits.LITTERS, litters).set("batchCount", statelessLog.litterCount());
            case GpuStepLog stepLog -> gpuEmitter().ringBuffer.show(program, stepLog.oldest());
        }
    }

    @Override
    public void close() {
        uniforms.close();
        rows.close();
        litters.close();
        if (herd != null) {
            herd.close();
        }
    }

    private ShaderProgram serve(ShaderProgram program, GpuDrawItem gpuItem) {
        return uniforms.serve(program)
                .read("transforms", TextureUnits.ROWS, rows)
                .set("clock", gpuItem.time())
                .set("lag", gpuItem.lag())
                .set("gray", gpuItem.gray())
                .set("pixelsHigh", (float) gpuItem.pixelsHigh())
                .set("oldestOnTop", gpuItem.sort() == Shading.Sort.OLDEST_ON_TOP ? 1 : 0);
    }
}
