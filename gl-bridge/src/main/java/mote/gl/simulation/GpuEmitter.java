package mote.gl.simulation;

import static org.lwjgl.opengl.GL30C.GL_RG32UI;
import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;

import java.util.List;
import java.util.stream.Stream;
import mote.gl.device.ShaderCache;
import mote.gl.device.ShaderProgram;
import mote.gl.device.TexelBuffer;
import mote.kernel.glsl.ShaderSource;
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
    private final TexelBuffer litters = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer crowd = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer buckets = new TexelBuffer(GL_RG32UI);
    private @Nullable GpuStepLog followed;
    private long nextPage;

    GpuEmitter(ShaderCache shaders, GpuSorter sorter, BufferUploader uploader, int mostParticles) {
        this.shaders = shaders;
        this.sorter = sorter;
        this.uploader = uploader;
        uniforms = new UniformBuffers(uploader);
        ringBuffer = new ParticleRingBuffer(mostParticles);
    }

    static void compile(ShaderCache shaders, ShaderSource shaderSource) {
        use(shaders, "simulation/spawn", shaderSource, false);
        use(shaders, "simulation/step", shaderSource, shaderSource.reach() > 0);
        Stream.of("LIST_LIVING", "EVICT", "LIST_CELLS", "GATHER")
                .forEach(pass -> shaders.useCompute("simulation/list", "", pass));
    }

    /** Whether steps are left in the log that it last advanced with. */
    boolean lacksSteps(GpuStepLog stepLog) {
        return nextPage < stepLog.endPage();
    }

    /** Runs the next step of the log. Returns false if there is none. */
    boolean advance(GpuStepLog stepLog) {
        if (stepLog != followed || nextPage < stepLog.firstPage() || nextPage > stepLog.endPage()) {
            followed = stepLog;
            nextPage = stepLog.firstPage();
            ringBuffer.empty();
        }
        if (nextPage == stepLog.endPage()) {
            return false;
        }
        ringBuffer.hold(stepLog.oldest(), stepLog.size());
        GpuStepLog.Step page = stepLog.page(nextPage++);
        uniforms.stock(page.shaderSource());
        bear(stepLog, page);
        // Particles before the oldest are dead by now, and have no slot.
        long first = Math.max(page.from, stepLog.oldest());
        int count = (int) (page.end - first);
        if (count > 0) {
            move(page, first, count);
        }
        if (count > page.capacity) {
            evict(first, count, (int) page.capacity);
        }
        return true;
    }

    @Override
    public void close() {
        ringBuffer.close();
        uniforms.close();
        List.of(litters, crowd, buckets).forEach(TexelBuffer::close);
    }

    private void bear(GpuStepLog stepLog, GpuStepLog.Step page) {
        int litterCount = stepLog.littersOf(page);
        if (litterCount > 0) {
            uploader.send(litters, litterCount * SpawnBatch.WORDS, out -> stepLog.pack(page, out));
            long first = Math.max(page.newborns, stepLog.oldest());
            ShaderProgram program = uniforms.serve(use(shaders, "simulation/spawn", page.shaderSource(), false))
                    .read("batches", TextureUnits.LITTERS, litters)
                    .set("batchCount", litterCount)
                    .set("clock", page.time);
            GpuSorter.dispatch(ringBuffer.share(program, first), (int) (page.end - first));
        }
    }

    private void move(GpuStepLog.Step page, long first, int count) {
        float reach = page.shaderSource().reach();
        if (reach > 0) {
            takeRoll(first, count, reach);
        }
        ShaderProgram program = uniforms.serve(use(shaders, "simulation/step", page.shaderSource(), reach > 0))
                .set("clock", page.time);
        GpuSorter.dispatch(withCells(ringBuffer.share(program, first), count, reach), count);
    }

    /** Copies the particles, sorted by cell, for forces that need neighbours. */
    private void takeRoll(long first, int count, float reach) {
        crowd.reserve((long) ParticleRingBuffer.BYTES * ringBuffer.size());
        buckets.reserve(2L * Integer.BYTES * bucketsFor(ringBuffer.size()));
        buckets.clear();
        sorter.offerList(ringBuffer.size());
        GpuSorter.dispatch(withCells(roll("LIST_CELLS", first), count, reach), count);
        sorter.sort(count, true, 0);
        crowd.bindAsStorage(5);
        buckets.bindAsStorage(6);
        GpuSorter.dispatch(roll("GATHER", first), count);
    }

    private void evict(long first, int count, int capacity) {
        sorter.offerList(ringBuffer.size());
        GpuSorter.dispatch(roll("LIST_LIVING", first), count);
        sorter.sort(count, false, 0);
        GpuSorter.dispatch(roll("EVICT", first).set("capacity", capacity), count);
    }

    private ShaderProgram roll(String pass, long first) {
        return ringBuffer.share(shaders.useCompute("simulation/list", "", pass), first);
    }

    private static ShaderProgram withCells(ShaderProgram program, int count, float reach) {
        return program.set("cellsPerMetre", 1 / reach).set("bucketCount", bucketsFor(count));
    }

    private static int bucketsFor(int count) {
        return Math.min(4 * Integer.highestOneBit(count), MAX_BUCKETS);
    }

    private static ShaderProgram use(ShaderCache shaders, String file, ShaderSource shaderSource, boolean crowded) {
        return shaders.useCompute(file, shaderSource.source(), crowded ? "NEIGHBORS" : "NO_NEIGHBORS");
    }
}
