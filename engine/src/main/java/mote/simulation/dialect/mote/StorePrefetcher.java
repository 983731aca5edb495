package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.Prefetch;

/**
 * {@linkplain Prefetch Prefetches} a group of small stores, for one thread. A store's particles lie several references
 * from it, and among hundreds of instances each is a cache miss. So each loop here follows one reference of every
 * store, and the group waits for memory about as often as one store would. Each fetch empties the group.
 */
public final class StorePrefetcher {
    /** Fewer stores than this stay in a core's cache from frame to frame, and prefetching would only cost time. */
    public static final int MIN_STORES = 256;

    private static final int GROUP_SIZE = 32;

    private final List<ParticleStore> stores = new ArrayList<>();

    /** Those of the stores that have just one. */
    private final List<ParticleBlock> blocks = new ArrayList<>();

    private float sum;

    /** Whether more would gain nothing, and might push the first out of the cache before they are used. */
    public boolean isFull() {
        return stores.size() >= GROUP_SIZE;
    }

    public void add(ParticleStore store) {
        stores.add(store);
    }

    /** Fetches what a step reads. */
    public void fetchForStep() {
        findBlocks();
        for (int i = 0; i < stores.size(); i++) {
            sum += stores.get(i).instances.prefetch() + stores.get(i).world.prefetch();
        }
        for (int i = 0; i < stores.size(); i++) {
            sum += stores.get(i).instances.prefetchFirst();
        }
        for (int i = 0; i < blocks.size(); i++) {
            sum += blocks.get(i).prefetchAll();
        }
        clear();
    }

    /** Fetches what {@link ShownBlock#countAt} reads. */
    public void fetchForCounting() {
        findBlocks();
        for (int i = 0; i < blocks.size(); i++) {
            sum += blocks.get(i).age()[blocks.get(i).count() - 1];
        }
        clear();
    }

    /** Fetches what {@link ShownBlock#load} reads. */
    public void fetchForDrawing() {
        findBlocks();
        for (int i = 0; i < stores.size(); i++) {
            ParticleStore store = stores.get(i);
            sum += store.motion.prefetch()
                    + (store.isLocal() ? store.world.prefetch() + store.instances.prefetch() : 0);
        }
        for (int i = 0; i < stores.size(); i++) {
            ParticleStore store = stores.get(i);
            sum += store.isLocal() ? store.instances.prefetchFirst() : 0;
        }
        for (int i = 0; i < blocks.size(); i++) {
            sum += blocks.get(i).prefetchShown();
        }
        clear();
    }

    private void findBlocks() {
        for (int i = 0; i < stores.size(); i++) {
            ParticleStore store = stores.get(i);
            sum += store.pool.blocks().size() + store.context.step() + (store.visuals.areDerivedFromSeeds() ? 1 : 0);
        }
        for (int i = 0; i < stores.size(); i++) {
            List<ParticleBlock> own = stores.get(i).pool.blocks();
            if (own.size() == 1) {
                blocks.add(own.getFirst());
            }
        }
        for (int i = 0; i < blocks.size(); i++) {
            sum += blocks.get(i).prefetchColumns();
        }
    }

    private void clear() {
        Prefetch.consume(sum);
        sum = 0;
        stores.clear();
        blocks.clear();
    }
}
