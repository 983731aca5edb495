package mote.simulation.gpu;

import java.nio.IntBuffer;
import java.util.Objects;
import mote.base.state.SimulationState;
import mote.kernel.glsl.ShaderSource;
import org.jspecify.annotations.Nullable;

/**
 * The spawn log of an emitter that compute shaders simulate: every step since its oldest particle was spawned.
 * Particles have serial numbers in spawn order, and all from {@link #oldest} on must fit in the buffers.
 */
public final class GpuStepLog extends GpuSpawnLog {
    /** Ten minutes at 60 steps a second. Buffers that keep up still hold older particles; new buffers lack them. */
    private static final int MAX_PAGES = 36_000;

    /** Dead particles leave gaps, so there must be room for this many times the capacity. */
    private static final int ROOM_FOR_GAPS = 8;

    /**
     * One step. It advances the serials from {@code from} to {@code end}, of which those from {@code firstNew} are new.
     */
    public static final class Step implements SimulationState {
        private @Nullable ShaderSource recipe;
        public float time;
        public long capacity;
        public long from;
        public long newborns;
        public long end;
        private long litterEnd;
        private int litterCount;

        public ShaderSource shaderSource() {
            return Objects.requireNonNull(recipe);
        }
    }

    private final RingQueue<SpawnBatch> batches = new RingQueue<>(SpawnBatch::new);
    private final RingQueue<Step> pages = new RingQueue<>(Step::new);
    private long oldest;
    private long moved;
    private long settled;
    private int newLitters;

    public GpuStepLog(
            Object seat,
            ShaderSource shaderSource,
            LifetimeRange lifetimes,
            double exactStep,
            ExpiryListener expiryListener) {
        super(seat, shaderSource, lifetimes, exactStep, expiryListener);
    }

    public long oldest() {
        return oldest;
    }

    public long firstPage() {
        return pages.first();
    }

    public long endPage() {
        return pages.end();
    }

    public Step page(long number) {
        return pages.get(number);
    }

    /** Returns how many of a step's batches are still kept. */
    public int littersOf(Step page) {
        return Math.clamp(page.litterEnd - batches.first(), 0, page.litterCount);
    }

    /** Writes those batches, numbering their particles from 0. */
    public void pack(Step page, IntBuffer out) {
        int first = 0;
        for (long number = page.litterEnd - littersOf(page); number < page.litterEnd; number++) {
            batches.get(number).pack(first, 0, out);
            first += batches.get(number).count;
        }
    }

    @Override
    public int estimate() {
        double alive = 0;
        for (long number = batches.first(); number < batches.end(); number++) {
            alive += survivors(batches.get(number));
        }
        return (int) Math.min(Math.round(alive), capacity);
    }

    @Override
    public void add(SpawnBatch batch) {
        batches.add().copy(batch);
        size += batch.count;
        newLitters++;
    }

    @Override
    void settle(long step, float time, boolean warming) {
        // Time goes back only when a prewarming begins, which must not advance the particles that exist already.
        moved = !warming ? 0 : step <= now ? settled : moved;
        Step page = pages.add();
        page.recipe = shaderSource;
        page.time = time;
        page.capacity = capacity;
        page.from = moved;
        page.newborns = settled;
        page.end = oldest + size;
        page.litterEnd = batches.end();
        page.litterCount = newLitters;
        settled = page.end;
        newLitters = 0;

        while (batches.size() > 0 && isSpent(batches.get(batches.first()), step)) {
            SpawnBatch batch = batches.get(batches.first());
            expiryListener.bury(batch.row, batch.count);
            oldest += batch.count;
            size -= batch.count;
            batches.removeFirst();
        }
        while (pages.size() > MAX_PAGES || (pages.size() > 0 && pages.get(pages.first()).end <= oldest)) {
            pages.removeFirst();
        }
    }

    private boolean isSpent(SpawnBatch batch, long step) {
        return step - batch.step > greatestAge()
                || batches.size() > MAX_LITTERS
                || size - batch.count >= ROOM_FOR_GAPS * capacity;
    }
}
