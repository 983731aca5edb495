package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import mote.base.math.IndexSorter;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;

/**
 * Advances the worlds of one effect by a step, an emitter at a time, so that the blocks which share columns move
 * together. Each world sees the same order of events as it would alone.
 */
final class WorldStepper {
    private final MoteWorkspace workspace;

    /** The stores that are not idle, by their {@linkplain ParticleStore#rank rank}, and the ranks that have any. */
    private final List<List<ParticleStore>> byRank = new ArrayList<>();

    private final BitSet ranks = new BitSet();

    /** The stores of the present rank whose small blocks are to be moved. */
    private final List<ParticleStore> due = new ArrayList<>();

    private final IndexSorter sorter = new IndexSorter();
    private final BlockBatch batch = new BlockBatch();
    private final WorkerPool.Job advanceBlock = this::advanceBlock;
    private @Nullable ParticleStore advancing;

    WorldStepper(MoteWorkspace workspace) {
        this.workspace = workspace;
    }

    /** Adds a world to the next advance. All must belong to the same group. */
    void add(MoteWorld world) {
        world.advances++;
        List<ParticleStore> active = world.stores.active();
        for (int i = 0; i < active.size(); i++) {
            ParticleStore store = active.get(i);
            while (byRank.size() <= store.rank) {
                byRank.add(new ArrayList<>());
            }
            byRank.get(store.rank).add(store);
            ranks.set(store.rank);
        }
    }

    /** Returns how many particles it moved. Emitters that triggers start meanwhile wait for the next advance. */
    int advance() {
        int moved = 0;
        try {
            for (int rank = ranks.nextSetBit(0); rank >= 0; rank = ranks.nextSetBit(rank + 1)) {
                List<ParticleStore> stores = byRank.get(rank);
                SimulationContext context = stores.getFirst().context;
                long started = context.system.timer.start();
                moved += advance(stores);
                if (context.prewarmLag == 0) {
                    context.system.timer.stop(stores.getFirst().emitter, started);
                }
            }
        } finally {
            // A plug-in may throw, and the next advance is another's.
            for (int rank = ranks.nextSetBit(0); rank >= 0; rank = ranks.nextSetBit(rank + 1)) {
                byRank.get(rank).clear();
            }
            ranks.clear();
            due.clear();
        }
        return moved;
    }

    private int advance(List<ParticleStore> stores) {
        StorePrefetcher.prefetch(stores);
        int moved = 0;
        for (int i = 0; i < stores.size(); i++) {
            ParticleStore store = stores.get(i);
            if (runEmitters(store)) {
                moved += store.pool.size();
                store.removeEndlessParticles();
                if (store.pool.isShared()) {
                    due.add(store);
                } else {
                    advanceAlone(store);
                }
            }
        }
        // Only now, since spawning into one block may move the others.
        advanceShared();
        for (int i = 0; i < due.size(); i++) {
            workspace.triggerDispatcher.process(due.get(i));
        }
        due.clear();
        return moved;
    }

    /** Returns whether any of the store's emitter instances takes this step. */
    private boolean runEmitters(ParticleStore store) {
        SimulationContext context = store.context;
        boolean isDue = context.prewarmLag == 0 && store.instances.hasDormant();
        if (isDue) {
            store.instances.dormantTime += context.exactStep();
            store.hasNewStop |= store.playback().isStopped() && !store.sawStop;
            store.sawStop = store.playback().isStopped();
        }
        for (int i = 0; i < store.instances.active.size(); i++) {
            EmitterInstance instance = store.instances.active.get(i);
            if (instance.firstAdvance <= store.world.advances && (context.prewarmLag == 0 || instance.prewarming)) {
                run(instance);
                isDue = true;
            }
        }
        return isDue;
    }

    private void run(EmitterInstance instance) {
        if (!instance.advance(workspace.updater)) {
            return;
        }
        workspace.schedule.compute(instance);
        if (instance.store.spawnLog == null) {
            workspace.cpuSpawner.spawn(instance, workspace.schedule);
        } else {
            workspace.gpuSpawnRecorder.record(instance, workspace.schedule, instance.store.spawnLog);
        }
    }

    private void advanceShared() {
        if (due.size() > 1) {
            due.getFirst().allocator.pack();
        }
        sorter.reset(due.size());
        for (int i = 0; i < due.size(); i++) {
            sorter.setKey(i, due.get(i).pool.blocks().getFirst().sortKey());
        }
        sorter.sort();
        for (int place = 0; place < due.size(); ) {
            batch.clear();
            boolean isInterpolated = false;
            for (; place < due.size(); place++) {
                ParticleStore store = due.get(sorter.get(place));
                ParticleBlock block = store.pool.blocks().getFirst();
                if (!batch.canAdd(store, block, 0)) {
                    break;
                }
                batch.add(store, block, 0);
                isInterpolated |= isInterpolated(store);
            }
            workspace.updater.advance(batch, 0, isInterpolated);
        }
    }

    private void advanceAlone(ParticleStore store) {
        SimulationContext context = store.context;
        if (store.spawnLog != null) {
            store.spawnLog.endStep(
                    context.steps() - context.prewarmLag,
                    context.clock.time() - context.prewarmLagSeconds(),
                    context.prewarmLag > 0,
                    store.capacity(),
                    context,
                    store.gpuSpaces());
            return;
        }
        advancing = store;
        if (store.emitter.movement().neighborRadius() > 0) {
            store.neighbors().solve(store.emitter.movement());
        }
        context.system.workers.run(store.pool.blocks().size(), advanceBlock);
        workspace.triggerDispatcher.process(store);
    }

    private void advanceBlock(int number, int worker) {
        ParticleStore store = Objects.requireNonNull(advancing);
        MoteWorkspace own = store.world.workspace();
        own.updater.advance(
                own.stepper.batch.only(store, store.pool.blocks().get(number), 0), number, isInterpolated(store));
    }

    /** A periodic trigger reads particles between two steps, as drawing does. */
    private static boolean isInterpolated(ParticleStore store) {
        return (store.world.isDrawn && store.context.prewarmLag <= 1)
                || store.emitter.subEmitters().periodic() != null;
    }
}
