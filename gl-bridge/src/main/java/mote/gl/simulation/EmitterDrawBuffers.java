package mote.gl.simulation;

import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import mote.gl.device.ShaderCache;
import mote.gl.device.ShaderProgram;
import mote.gl.device.TexelBuffer;
import mote.kernel.glsl.EmitterShader;
import mote.model.project.DrawSettings;
import mote.render.element.GpuDrawItem;
import mote.simulation.gpu.GpuStepLog;
import mote.simulation.gpu.StatelessSpawnLog;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** The GPU buffers that drawing one emitter needs. */
final class EmitterDrawBuffers implements AutoCloseable {
    private final ShaderCache shaders;
    private final GpuSorter sorter;
    private final BufferUploader uploader;
    private final int maxParticles;
    private final UniformBuffers uniforms;
    private final TexelBuffer transforms = new TexelBuffer(GL_RGBA32UI);
    private final List<BatchPage> pages = new ArrayList<>();
    private @Nullable GpuEmitter gpuEmitter;

    EmitterDrawBuffers(ShaderCache shaders, GpuSorter sorter, BufferUploader uploader, int maxParticles) {
        this.shaders = shaders;
        this.sorter = sorter;
        this.uploader = uploader;
        this.maxParticles = maxParticles;
        uniforms = new UniformBuffers(uploader);
    }

    static ShaderProgram useSortKeys(ShaderCache shaders, EmitterShader emitterShader, DrawSettings.Sort sort) {
        return shaders.useCompute(
                "simulation/sortkeys",
                emitterShader.source(),
                sort == DrawSettings.Sort.NEAREST_ON_TOP ? "BY_DEPTH" : "BY_AGE");
    }

    GpuEmitter gpuEmitter() {
        if (gpuEmitter == null) {
            gpuEmitter = new GpuEmitter(shaders, sorter, uploader, maxParticles);
        }
        return gpuEmitter;
    }

    /** Uploads what the frame's shaders will read. */
    void upload(GpuDrawItem gpuItem) {
        uniforms.upload(gpuItem.emitterShader(), gpuItem.spaces());
        uploader.upload(transforms, gpuItem.emitterTransforms().remaining(), out -> {
            for (FloatBuffer floats = gpuItem.emitterTransforms().duplicate(); floats.hasRemaining(); ) {
                out.put(Float.floatToRawIntBits(floats.get()));
            }
        });
        if (gpuItem.spawnLog() instanceof StatelessSpawnLog statelessLog) {
            for (int page = 0; page < pageCount(statelessLog); page++) {
                if (page == pages.size()) {
                    pages.add(new BatchPage());
                }
                pages.get(page).upload(statelessLog, page * BatchPage.CAPACITY, uploader);
            }
        }
    }

    /** Lists a GPU emitter's visible particles in drawing order. */
    void sort(GpuDrawItem gpuItem, GpuStepLog stepLog, Matrix4fc view, int vertices) {
        sorter.bindList(gpuEmitter().ringBuffer.size());
        ShaderProgram program = setUniforms(useSortKeys(shaders, gpuItem.emitterShader(), gpuItem.sort()), gpuItem)
                .set("view", view);
        GpuSorter.dispatch(gpuEmitter().ringBuffer.bindForCompute(program, stepLog.oldest()), stepLog.size());
        sorter.sort(stepLog.size(), gpuItem.sort() == DrawSettings.Sort.NEAREST_ON_TOP, vertices);
    }

    /**
     * For each draw call that the emitter needs, sets a vertex shader's inputs, all but the sort order, and passes on
     * the number of particles.
     */
    void forEachDraw(ShaderProgram program, GpuDrawItem gpuItem, boolean newestFirst, IntConsumer draw) {
        setUniforms(program, gpuItem);
        switch (gpuItem.spawnLog()) {
            case StatelessSpawnLog statelessLog -> {
                List<BatchPage> used = pages.subList(0, pageCount(statelessLog));
                (newestFirst ? used.reversed() : used).forEach(page -> draw.accept(page.applyTo(program)));
            }
            case GpuStepLog stepLog -> {
                gpuEmitter().ringBuffer.bindForDrawing(program.set("count", stepLog.size()), stepLog.oldest());
                draw.accept(stepLog.size());
            }
        }
    }

    @Override
    public void close() {
        uniforms.close();
        transforms.close();
        pages.forEach(BatchPage::close);
        if (gpuEmitter != null) {
            gpuEmitter.close();
        }
    }

    private static int pageCount(StatelessSpawnLog log) {
        return Math.ceilDiv(log.batchCount(), BatchPage.CAPACITY);
    }

    private ShaderProgram setUniforms(ShaderProgram program, GpuDrawItem gpuItem) {
        return uniforms.bind(program)
                .bindTexture("transforms", TextureUnits.TRANSFORMS, transforms)
                .set("clock", gpuItem.time())
                .set("lag", gpuItem.lag())
                .set("oldestOnTop", gpuItem.sort() == DrawSettings.Sort.OLDEST_ON_TOP ? 1 : 0);
    }
}
