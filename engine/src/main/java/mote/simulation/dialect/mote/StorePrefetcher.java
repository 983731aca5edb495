package mote.simulation.dialect.mote;

import java.util.List;
import mote.simulation.particle.Prefetch;

/**
 * {@linkplain Prefetch Prefetches} what a step will use of some stores. A store is some twenty small objects that refer
 * to each other, so a step would wait for memory many times in a row. In a short loop, the processor waits for those of
 * several stores at once.
 */
final class StorePrefetcher {
    /** Fewer have little to overlap, and use little of their allocator's columns. */
    private static final int MIN_STORES = 4;

    private StorePrefetcher() {}

    /** The stores must have the same allocator. */
    static void prefetch(List<ParticleStore> stores) {
        if (stores.size() < MIN_STORES) {
            return;
        }
        float sum = 0;
        for (int i = 0; i < stores.size(); i++) {
            sum += prefetch(stores.get(i));
        }
        Prefetch.consume(sum);
        stores.getFirst().allocator.prefetch();
    }

    private static float prefetch(ParticleStore store) {
        float sum = store.prefetch()
                + (store.instances.hasDormant() ? 1 : 0)
                + (store.visuals.areDerivedFromSeeds() ? 1 : 0)
                + (float) store.world.instances.get(0).row;
        List<EmitterInstance> active = store.instances.active;
        for (int i = 0; i < active.size(); i++) {
            sum += active.get(i).motion().prefetch() + (float) active.get(i).memories.length;
        }
        return sum;
    }
}
