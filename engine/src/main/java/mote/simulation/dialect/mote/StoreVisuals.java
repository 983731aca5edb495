package mote.simulation.dialect.mote;

import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.particle.DerivedAttributeCache;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import org.jspecify.annotations.Nullable;

/**
 * The colours, sizes and rotations of one store's particles. It stores as little of them as it can: nothing if they
 * follow from seeds, otherwise their values at spawn, and their present values only if a step reads those.
 */
final class StoreVisuals implements SimulationState {
    /** Null if its pool has stored everything from the start. */
    final @Nullable DerivedAttributeCache cache;

    private final ParticleStore store;
    private boolean areDerivedFromSeeds;
    private boolean areStored;

    /** The cache computes them as they were this fraction of a step ago. */
    private float lagFraction;

    private boolean appliesBehaviors = true;

    StoreVisuals(ParticleStore store, CompiledEmitter emitter) {
        this.store = store;
        areStored = emitter.stepReadsVisuals();
        areDerivedFromSeeds = !areStored;
        cache = areStored
                ? null
                : new DerivedAttributeCache(() -> store.world.workspace().derivedColumns, this::fillCache);
    }

    boolean areDerivedFromSeeds() {
        return areDerivedFromSeeds;
    }

    /** Starts to store what its emitter, which may have been recompiled, needs. */
    void storeAsNeeded() {
        if (!store.emitter.canDeriveVisuals() || store.emitter.stepReadsVisuals()) {
            storeSpawnVisuals();
        }
        if (store.emitter.stepReadsVisuals() && !areStored) {
            areStored = true;
            store.pool.require(OptionalColumn.VISUALS);
            store.pool.prepareFor(store.emitter);
            refresh();
        }
    }

    /** From now on stores the values at spawn, because they can no longer be derived from seeds. */
    void storeSpawnVisuals() {
        if (areDerivedFromSeeds) {
            areDerivedFromSeeds = appliesBehaviors = false;
            invalidate();
            store.pool.require(OptionalColumn.SPAWN_VISUALS);
            appliesBehaviors = true;
            invalidate();
        }
    }

    /** From now on, the cache has them as they were a fraction of a step ago. */
    void setLagFraction(float fraction) {
        lagFraction = fraction;
        invalidate();
    }

    void invalidate() {
        if (cache != null) {
            cache.invalidate();
        }
    }

    /** Recomputes colours and sizes from the emitter's behaviours, without a step. */
    void refresh() {
        invalidate();
        float step = store.context.step();
        for (int i = 0; areStored && i < store.pool.blocks().size(); i++) {
            ParticleBlock block = store.pool.blocks().get(i);
            int firstNew = block.end();
            if (block.keepsPrevious()) {
                compute(block, 1, block);
                block.savePreviousVisuals(block.start(), block.end());
                while (firstNew > block.start() && block.age()[firstNew - 1] <= step) {
                    firstNew--;
                }
            }
            compute(block, 0, block);
            block.savePreviousVisuals(firstNew, block.end());
        }
    }

    private void compute(ParticleBlock block, float fraction, ParticleBlock out) {
        MoteWorkspace workspace = store.world.workspace();
        workspace.visualsUpdater.compute(workspace.visualsBatch.only(store, block, fraction), out);
    }

    private void fillCache(ParticleBlock block, ParticleBlock out) {
        if (block.count() > 0) {
            float now = store.context.clock.time();
            for (int i = block.start(); i < block.end(); i++) {
                out.spawnTime().x()[i] = now - block.age()[i];
            }
            if (appliesBehaviors) {
                compute(block, lagFraction, out);
            } else {
                store.world.workspace().visualsUpdater.recomputeInitial(store, block, out);
            }
        }
    }
}
