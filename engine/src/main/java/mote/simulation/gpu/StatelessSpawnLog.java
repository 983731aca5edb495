package mote.simulation.gpu;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mote.kernel.glsl.EmitterShader;
import org.jspecify.annotations.Nullable;

/**
 * The spawn log of a stateless emitter. Spawns at the same rate from the same position are merged, so a steady emitter
 * is one batch however long it has run: its front is trimmed as its end grows.
 */
public final class StatelessSpawnLog extends GpuSpawnLog {
    /** How many steps merging may move a spawn time. */
    private static final double TOLERANCE = 0.02;

    /** How far one merge may move the emitter's progress through its loop cycle. */
    private static final double PROGRESS_TOLERANCE = 1e-4;

    private final List<SpawnBatch> batches = new ArrayList<>();
    private final List<SpawnBatch> spare = new ArrayList<>();
    private @Nullable SpawnBatch[] lastOfRow = {};

    public StatelessSpawnLog(
            Object bufferKey,
            EmitterShader emitterShader,
            LifetimeRange lifetimes,
            double exactStep,
            ExpiryListener expiryListener) {
        super(bufferKey, emitterShader, lifetimes, exactStep, expiryListener);
    }

    public int batchCount() {
        return batches.size();
    }

    /** Writes a range of batches, numbering their particles from 0, and returns how many those are. */
    public int pack(int from, int to, IntBuffer out) {
        int first = 0;
        for (SpawnBatch batch : batches.subList(from, to)) {
            batch.pack(first, (float) (batch.age(0, now) * exactStep), out);
            first += batch.count;
        }
        return first;
    }

    @Override
    public int estimate() {
        return (int)
                Math.round(batches.stream().mapToDouble(this::estimateAlive).sum());
    }

    @Override
    public void add(SpawnBatch batch) {
        size += batch.count;
        if (batch.row >= lastOfRow.length) {
            lastOfRow = Arrays.copyOf(lastOfRow, 2 * batch.row + 1);
        }
        SpawnBatch last = lastOfRow[batch.row];
        if (last == null || !merge(last, batch)) {
            batches.add(spare.isEmpty() ? new SpawnBatch() : spare.removeLast());
            batches.getLast().copy(batch);
            lastOfRow[batch.row] = batches.getLast();
        }
    }

    @Override
    void finishStep(long step, float time, boolean prewarming, float[] spaces) {
        int kept = 0;
        for (int i = 0; i < batches.size(); i++) {
            SpawnBatch batch = batches.get(i);
            double overdue = batch.age(0, step) - maxAge();
            long dead = overdue > 0 ? (long) Math.ceil(overdue / batch.spacing) : 0;
            trimFront(batch, batches.size() - i > MAX_BATCHES ? batch.count : Math.max(dead, size - capacity));
            if (batch.count > 0) {
                batches.set(kept++, batch);
            } else {
                spare.add(batch);
                lastOfRow[batch.row] = lastOfRow[batch.row] == batch ? null : lastOfRow[batch.row];
            }
        }
        while (batches.size() > kept) {
            batches.removeLast();
        }
    }

    private void trimFront(SpawnBatch batch, long wanted) {
        int trimmed = Math.clamp(wanted, 0, batch.count);
        batch.count -= trimmed;
        batch.spawnedBefore += trimmed;
        batch.ordinal += trimmed;
        batch.time += trimmed * batch.spacing;
        batch.progress += trimmed * batch.progressSpacing;
        size -= trimmed;
        expiryListener.onExpired(batch.row, trimmed);
    }

    /** Extends a batch over the next, if one even spacing fits both. */
    private boolean merge(SpawnBatch last, SpawnBatch next) {
        if (next.seed != last.seed
                || next.spawnedBefore != last.spawnedBefore + last.count
                || !hasSameState(last, next)
                || emitterShader.usesSpawnIndex()) {
            return false;
        }
        int gaps = last.count + next.count - 1;
        double firstAge = last.age(0, next.step);
        double spacing = (firstAge - next.age(next.count - 1, next.step)) / gaps;
        double progressSpacing =
                (next.progress + (next.skipped + next.count - 1) * next.progressSpacing - last.progress) / gaps;
        double error = last.error
                + Math.max(
                        Math.abs(spacing - last.spacing) * (last.count - 1),
                        Math.abs(firstAge - spacing * last.count - next.age(0, next.step)));
        boolean fits = last.skipped == 0
                && error <= TOLERANCE
                && Math.abs(last.progress + progressSpacing * last.count - next.progress) <= PROGRESS_TOLERANCE
                && Math.abs(progressSpacing - last.progressSpacing) * (last.count - 1) <= PROGRESS_TOLERANCE;
        if (fits) {
            last.count += next.count;
            last.spacing = spacing;
            last.progressSpacing = progressSpacing;
            last.error = error;
        }
        return fits;
    }

    /** Two equal steps in a row start from the same position, so the emitter is stationary. */
    private static boolean hasSameState(SpawnBatch last, SpawnBatch next) {
        return Arrays.equals(last.emitterState, next.emitterState);
    }
}
