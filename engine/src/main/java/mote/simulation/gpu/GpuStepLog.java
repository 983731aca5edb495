package mote.simulation.gpu;

import java.nio.IntBuffer;
import java.util.Objects;
import mote.base.state.SimulationState;
import mote.kernel.glsl.EmitterShader;
import org.jspecify.annotations.Nullable;

/**
 * The spawn log of an emitter that compute shaders simulate: every step since its oldest particle was spawned.
 * Particles have serial numbers in spawn order, and all from {@link #oldest} on must fit in the buffers.
 */
public final class GpuStepLog extends GpuSpawnLog {
    /** Ten minutes at 60 steps a second. Buffers that keep up still hold older particles; new buffers lack them. */
    private static final int MAX_STEPS = 36_000;

    /** Dead particles leave gaps, so there must be room for this many times the capacity. */
    private static final int CAPACITY_FACTOR = 8;

    /**
     * One step. It advances the serials from {@code from} to {@code end}, of which those from {@code firstNew} are new.
     */
    public static final class Step implements SimulationState {
        private @Nullable EmitterShader shaderSource;
        public float[] spaces = {};
        public float time;
        public long capacity;
        public long from;
        public long firstNew;
        public long end;
        private long batchEnd;
        private int batchCount;

        public EmitterShader emitterShader() {
            return Objects.requireNonNull(shaderSource);
        }
    }

    private final RingQueue<SpawnBatch> batches = new RingQueue<>(SpawnBatch::new);
    private final RingQueue<Step> steps = new RingQueue<>(Step::new);
    private long oldest;
    private long firstAdvanced;
    private long lastEnd;
    private int newBatches;

    public GpuStepLog(
            Object seat,
            EmitterShader emitterShader,
            LifetimeRange lifetimes,
            double exactStep,
            ExpiryListener expiryListener) {
        super(seat, emitterShader, lifetimes, exactStep, expiryListener);
    }

    public long oldest() {
        return oldest;
    }

    public long firstStepNumber() {
        return steps.first();
    }

    public long endStepNumber() {
        return steps.end();
    }

    public Step entry(long number) {
        return steps.get(number);
    }

    /** Returns how many of a step's batches are still kept. */
    public int batchCountOf(Step entry) {
        return Math.clamp(entry.batchEnd - batches.first(), 0, entry.batchCount);
    }

    /** Writes those batches, numbering their particles from 0. */
    public void pack(Step entry, IntBuffer out) {
        int first = 0;
        for (long number = entry.batchEnd - batchCountOf(entry); number < entry.batchEnd; number++) {
            batches.get(number).pack(first, 0, out);
            first += batches.get(number).count;
        }
    }

    @Override
    public int estimate() {
        double alive = 0;
        for (long number = batches.first(); number < batches.end(); number++) {
            alive += estimateAlive(batches.get(number));
        }
        return (int) Math.min(Math.round(alive), capacity);
    }

    @Override
    public void add(SpawnBatch batch) {
        batches.add().copy(batch);
        size += batch.count;
        newBatches++;
    }

    @Override
    void finishStep(long step, float time, boolean prewarming, float[] spaces) {
        // Time goes back only when a prewarming begins, which must not advance the particles that exist already.
        firstAdvanced = !prewarming ? 0 : step <= now ? lastEnd : firstAdvanced;
        Step entry = steps.add();
        entry.shaderSource = emitterShader;
        entry.spaces = spaces;
        entry.time = time;
        entry.capacity = capacity;
        entry.from = firstAdvanced;
        entry.firstNew = lastEnd;
        entry.end = oldest + size;
        entry.batchEnd = batches.end();
        entry.batchCount = newBatches;
        lastEnd = entry.end;
        newBatches = 0;

        while (batches.size() > 0 && isExpired(batches.get(batches.first()), step)) {
            SpawnBatch batch = batches.get(batches.first());
            expiryListener.onExpired(batch.row, batch.count);
            oldest += batch.count;
            size -= batch.count;
            batches.removeFirst();
        }
        while (steps.size() > MAX_STEPS || (steps.size() > 0 && steps.get(steps.first()).end <= oldest)) {
            steps.removeFirst();
        }
    }

    private boolean isExpired(SpawnBatch batch, long step) {
        return step - batch.step > maxAge()
                || batches.size() > MAX_BATCHES
                || size - batch.count >= CAPACITY_FACTOR * capacity;
    }
}
