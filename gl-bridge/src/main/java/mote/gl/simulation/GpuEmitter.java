package mote.gl.simulation;

import static org.lwjgl.opengl.GL30C.GL_RG32UI;
import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;

import java.util.List;
import java.util.stream.Stream;
import mote.gl.device.ShaderCache;
import mote.gl.device.ShaderProgram;
import mote.gl.device.TexelBuffer;
import mote.kernel.glsl.EmitterShader;
import mote.simulation.gpu.GpuStepLog;
import mote.simulation.gpu.SpawnBatch;
import org.jspecify.annotations.Nullable;

/** Simulates one GPU emitter's particles by replaying its step log. */
final class GpuEmitter implements AutoCloseable {
    /** The largest count that fits in a sort key. */
    private static final int MAX_BUCKETS = 1 << 23;

    final ParticleRingBuffer ringBuffer;
    private final ShaderCache shaders;
    private final GpuSorter sorter;
    private final BufferUploader uploader;
    private final UniformBuffers uniforms;
    private final TexelBuffer batches = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer sortedParticles = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer buckets = new TexelBuffer(GL_RG32UI);
    private @Nullable GpuStepLog currentLog;
    private long nextStep;

    GpuEmitter(ShaderCache shaders, GpuSorter sorter, BufferUploader uploader, int maxParticles) {
        this.shaders = shaders;
        this.sorter = sorter;
        this.uploader = uploader;
        uniforms = new UniformBuffers(uploader);
        ringBuffer = new ParticleRingBuffer(maxParticles);
    }

    static void compile(ShaderCache shaders, EmitterShader emitterShader) {
        use(shaders, "simulation/spawn", emitterShader, false);
        use(shaders, "simulation/step", emitterShader, emitterShader.neighborRadius() > 0);
        Stream.of("LIST_LIVING", "EVICT", "LIST_CELLS", "GATHER")
                .forEach(pass -> shaders.useCompute("simulation/list", "", pass));
    }

    /** Whether steps are left in the log that it last advanced with. */
    boolean isBehind(GpuStepLog stepLog) {
        return nextStep < stepLog.endStepNumber();
    }

    /** Runs the next step of the log. Returns false if there is none. */
    boolean advance(GpuStepLog stepLog) {
        if (stepLog != currentLog || nextStep < stepLog.firstStepNumber() || nextStep > stepLog.endStepNumber()) {
            currentLog = stepLog;
            nextStep = stepLog.firstStepNumber();
            ringBuffer.clear();
        }
        if (nextStep == stepLog.endStepNumber()) {
            return false;
        }
        ringBuffer.reserve(stepLog.oldest(), stepLog.size());
        GpuStepLog.Step step = stepLog.entry(nextStep++);
        uniforms.upload(step.emitterShader(), step.spaces);
        spawn(stepLog, step);
        // Particles before the oldest are dead by now, and have no slot.
        long first = Math.max(step.from, stepLog.oldest());
        int count = (int) (step.end - first);
        if (count > 0) {
            move(step, first, count);
        }
        if (count > step.capacity) {
            evict(first, count, (int) step.capacity);
        }
        return true;
    }

    @Override
    public void close() {
        ringBuffer.close();
        uniforms.close();
        List.of(batches, sortedParticles, buckets).forEach(TexelBuffer::close);
    }

    private void spawn(GpuStepLog stepLog, GpuStepLog.Step step) {
        int batchCount = stepLog.batchCountOf(step);
        if (batchCount > 0) {
            uploader.upload(batches, batchCount * SpawnBatch.WORDS, out -> stepLog.pack(step, out));
            long first = Math.max(step.firstNew, stepLog.oldest());
            ShaderProgram program = uniforms.bind(use(shaders, "simulation/spawn", step.emitterShader(), false))
                    .bindTexture("batches", TextureUnits.BATCHES, batches)
                    .set("batchCount", batchCount)
                    .set("clock", step.time);
            GpuSorter.dispatch(ringBuffer.bindForCompute(program, first), (int) (step.end - first));
        }
    }

    private void move(GpuStepLog.Step step, long first, int count) {
        float range = step.emitterShader().neighborRadius();
        if (range > 0) {
            buildNeighborGrid(first, count, range);
        }
        ShaderProgram program = uniforms.bind(use(shaders, "simulation/step", step.emitterShader(), range > 0))
                .set("clock", step.time);
        GpuSorter.dispatch(withCells(ringBuffer.bindForCompute(program, first), count, range), count);
    }

    /** Copies the particles, sorted by cell, for forces that need neighbours. */
    private void buildNeighborGrid(long first, int count, float range) {
        sortedParticles.reserve((long) ParticleRingBuffer.BYTES * ringBuffer.size());
        buckets.reserve(2L * Integer.BYTES * bucketsFor(ringBuffer.size()));
        buckets.clear();
        sorter.bindList(ringBuffer.size());
        GpuSorter.dispatch(withCells(usePass("LIST_CELLS", first), count, range), count);
        sorter.sort(count, true, 0);
        sortedParticles.bindAsStorage(5);
        buckets.bindAsStorage(6);
        GpuSorter.dispatch(usePass("GATHER", first), count);
    }

    private void evict(long first, int count, int capacity) {
        sorter.bindList(ringBuffer.size());
        GpuSorter.dispatch(usePass("LIST_LIVING", first), count);
        sorter.sort(count, false, 0);
        GpuSorter.dispatch(usePass("EVICT", first).set("capacity", capacity), count);
    }

    private ShaderProgram usePass(String pass, long first) {
        return ringBuffer.bindForCompute(uniforms.bind(shaders.useCompute("simulation/list", "", pass)), first);
    }

    private static ShaderProgram withCells(ShaderProgram program, int count, float range) {
        return program.set("cellsPerMetre", 1 / range).set("bucketCount", bucketsFor(count));
    }

    private static int bucketsFor(int count) {
        return Math.min(4 * Integer.highestOneBit(count), MAX_BUCKETS);
    }

    private static ShaderProgram use(
            ShaderCache shaders, String file, EmitterShader emitterShader, boolean needsNeighbors) {
        return shaders.useCompute(file, emitterShader.source(), needsNeighbors ? "NEIGHBORS" : "NO_NEIGHBORS");
    }
}
