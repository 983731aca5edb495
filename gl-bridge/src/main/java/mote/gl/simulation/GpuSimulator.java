package mote.gl.simulation;

import static org.lwjgl.opengl.GL31C.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL32C.glGetInteger64;
import static org.lwjgl.opengl.GL33C.GL_TIME_ELAPSED;
import static org.lwjgl.opengl.GL33C.glGetQueryObjectui64;
import static org.lwjgl.opengl.GL40C.glDrawArraysIndirect;
import static org.lwjgl.opengl.GL41C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL41C.glBeginQuery;
import static org.lwjgl.opengl.GL41C.glDeleteQueries;
import static org.lwjgl.opengl.GL41C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL41C.glEndQuery;
import static org.lwjgl.opengl.GL41C.glGenQueries;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL42C.glMemoryBarrier;
import static org.lwjgl.opengl.GL43C.GL_MAX_SHADER_STORAGE_BLOCK_SIZE;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BARRIER_BIT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import mote.base.cache.UploadCache;
import mote.draw.DrawCall;
import mote.gl.device.DrawListExecutor;
import mote.gl.device.ShaderCache;
import mote.gl.device.ShaderProgram;
import mote.model.project.DrawSettings;
import mote.render.element.GpuDrawItem;
import mote.render.pass.DrawListWriter;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.gpu.GpuStepLog;
import org.joml.Matrix4fc;
import org.lwjgl.opengl.GL;

/** Runs and feeds the shaders of GPU and stateless emitters. */
public final class GpuSimulator implements AutoCloseable {
    private final ShaderCache shaders = new ShaderCache();
    private final GpuCapabilities capabilities;
    private final BufferUploader uploader = new BufferUploader();
    private final GpuSorter sorter;
    private final UploadCache<Object, EmitterDrawBuffers> buffers;

    public GpuSimulator() {
        capabilities = queryCapabilities();
        sorter = new GpuSorter(shaders);
        buffers = new UploadCache<>(
                key -> new EmitterDrawBuffers(shaders, sorter, uploader, capabilities.maxParticles()),
                EmitterDrawBuffers::close);
    }

    /** What the current context can do. {@code -Dmote.gl.compute=false} makes it behave like one of OpenGL 4.1. */
    private static GpuCapabilities queryCapabilities() {
        if (!GL.getCapabilities().OpenGL43 || "false".equals(System.getProperty("mote.gl.compute"))) {
            return new GpuCapabilities(true, false, GpuCapabilities.MAX_PARTICLES);
        }
        long bytes = Math.min(
                glGetInteger64(GL_MAX_SHADER_STORAGE_BLOCK_SIZE), 16L * glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE));
        return new GpuCapabilities(
                true, true, (int) Math.min(bytes / ParticleRingBuffer.BYTES, GpuCapabilities.MAX_PARTICLES));
    }

    public GpuCapabilities capabilities() {
        return capabilities;
    }

    /** The total uploaded for these emitters so far. */
    public long uploadedBytes() {
        return uploader.bytes();
    }

    /** Compiles the compute shaders that an emitter will need. */
    public void compile(GpuDrawItem gpuItem) {
        if (gpuItem.spawnLog() instanceof GpuStepLog stepLog) {
            sorter.compile();
            GpuEmitter.compile(shaders, stepLog.emitterShader());
            EmitterDrawBuffers.useSortKeys(shaders, gpuItem.emitterShader(), gpuItem.sort());
        }
    }

    /** Runs an emitter's outstanding steps while {@code allowed} is true. Returns whether it ran them all. */
    public boolean catchUp(GpuSpawnLog spawnLog, BooleanSupplier allowed) {
        while (spawnLog instanceof GpuStepLog stepLog
                && buffers.get(spawnLog.bufferKey()).gpuEmitter().advance(stepLog)) {
            if (!allowed.getAsBoolean()
                    && buffers.get(spawnLog.bufferKey()).gpuEmitter().isBehind(stepLog)) {
                return false;
            }
        }
        return true;
    }

    /** Runs some work, waits for the GPU, and returns the GPU time in nanoseconds. */
    public static long timed(Runnable work) {
        int query = glGenQueries();
        try {
            glBeginQuery(GL_TIME_ELAPSED, query);
            work.run();
            glEndQuery(GL_TIME_ELAPSED);
            return glGetQueryObjectui64(query, GL_QUERY_RESULT);
        } finally {
            glDeleteQueries(query);
        }
    }

    /** Returns what draws the GPU and stateless emitters of a draw list. */
    public DrawListExecutor.GpuEmitters emittersOf(List<DrawListWriter.GpuDraw> draws) {
        return new DrawListExecutor.GpuEmitters() {
            @Override
            public void prepare(DrawCall call) {
                GpuSimulator.this.prepare(
                        draws.get(call.gpuEmitter).item(),
                        draws.get(call.gpuEmitter).view(),
                        call.vertexCount);
            }

            @Override
            public void draw(DrawCall call, ShaderProgram program) {
                GpuSimulator.this.draw(draws.get(call.gpuEmitter).item(), program, call.mode, call.vertexCount);
            }
        };
    }

    /** Returns how many shader programs it has compiled. */
    public long compiledPrograms() {
        return shaders.compiledPrograms();
    }

    /** Brings an emitter up to date, for drawing with {@code vertices} for each particle. */
    void prepare(GpuDrawItem gpuItem, Matrix4fc view, int vertices) {
        catchUp(gpuItem.spawnLog(), () -> true);
        EmitterDrawBuffers drawBuffers = buffers.get(gpuItem.spawnLog().bufferKey());
        drawBuffers.upload(gpuItem);
        if (gpuItem.spawnLog() instanceof GpuStepLog stepLog) {
            drawBuffers.sort(gpuItem, stepLog, view, vertices);
        }
    }

    /** Draws the emitter last prepared, with the program in use and the vertex array that is bound. */
    private void draw(GpuDrawItem gpuItem, ShaderProgram program, int mode, int vertices) {
        boolean newestFirst = gpuItem.sort() == DrawSettings.Sort.OLDEST_ON_TOP;
        buffers.get(gpuItem.spawnLog().bufferKey()).forEachDraw(program, gpuItem, newestFirst, count -> {
            if (gpuItem.spawnLog() instanceof GpuStepLog) {
                sorter.applyTo(program);
                glDrawArraysIndirect(mode, 0L);
                // The next emitter's sort writes the list and the command that this draw reads.
                glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
            } else {
                glDrawArraysInstanced(mode, 0, vertices, count);
            }
        });
    }

    /**
     * Reads back an emitter's live particles in spawn order. It waits for the GPU, so it is for checking, never
     * drawing.
     */
    public List<ReadBackParticle> read(GpuDrawItem gpuItem, Matrix4fc view) {
        catchUp(gpuItem.spawnLog(), () -> true);
        buffers.get(gpuItem.spawnLog().bufferKey()).upload(gpuItem);
        ShaderProgram program = shaders.useCapturing(
                "simulation/read", gpuItem.defines(), gpuItem.emitterShader().source(), ReadBackParticle.OUTPUTS);
        List<ReadBackParticle> particles = new ArrayList<>();
        buffers.get(gpuItem.spawnLog().bufferKey())
                .forEachDraw(
                        program.set("view", view),
                        gpuItem,
                        false,
                        count -> particles.addAll(ReadBackParticle.capture(count)));
        return particles;
    }

    /** Frees the buffers of every emitter drawn so far, without waiting for them to fall out of use. */
    public void releaseBuffers() {
        buffers.close();
    }

    public void endFrame() {
        buffers.endFrame();
    }

    @Override
    public void close() {
        buffers.close();
        sorter.close();
        uploader.close();
        shaders.close();
    }
}
