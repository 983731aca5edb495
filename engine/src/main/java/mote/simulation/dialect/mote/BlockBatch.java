package mote.simulation.dialect.mote;

import java.util.Arrays;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SpaceMap;

/**
 * Blocks of one emitter, each of another playback, that follow each other in shared columns. A kernel can process them
 * as one range. The unused entries between them are in that range too, and what it makes of those is ignored.
 */
public final class BlockBatch {
    /** With more unused entries than this between two blocks, starting the kernels again is quicker. */
    private static final int MAX_GAP = 48;

    private ParticleStore[] stores = new ParticleStore[1];
    private ParticleBlock[] blocks = new ParticleBlock[1];
    private float[] lags = new float[1];
    private int size;

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** Whether it is empty, or a block can follow its last. */
    @SuppressWarnings("ReferenceEquality") // A variant of a project shares the emitters that it does not change.
    public boolean canAdd(ParticleStore store, ParticleBlock block) {
        if (size == 0) {
            return true;
        }
        int gap = block.gapAfter(blocks[size - 1]);
        return gap >= 0
                && gap <= MAX_GAP
                && store.emitter == stores[0].emitter
                && store.context.step() == stores[0].context.step();
    }

    /** The lag is how many seconds before the end of its last step the block's colours and sizes are wanted for. */
    public void add(ParticleStore store, ParticleBlock block, float lag) {
        if (size == stores.length) {
            stores = Arrays.copyOf(stores, 2 * size);
            blocks = Arrays.copyOf(blocks, 2 * size);
            lags = Arrays.copyOf(lags, 2 * size);
        }
        stores[size] = store;
        blocks[size] = block;
        lags[size++] = lag;
    }

    /** Makes it a batch of just one block, and returns it. */
    public BlockBatch only(ParticleStore store, ParticleBlock block, float lag) {
        clear();
        add(store, block, lag);
        return this;
    }

    ParticleStore store(int index) {
        return stores[index];
    }

    ParticleBlock block(int index) {
        return blocks[index];
    }

    float lag(int index) {
        return lags[index];
    }

    boolean hasLag() {
        for (int i = 0; i < size; i++) {
            if (lags[i] > 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether a parameter's component has the same bits in all its playbacks. */
    boolean hasOneValue(int handle, int component) {
        int first = Float.floatToRawIntBits(stores[0].context.parameter(handle, component));
        for (int i = 1; i < size; i++) {
            if (Float.floatToRawIntBits(stores[i].context.parameter(handle, component)) != first) {
                return false;
            }
        }
        return true;
    }

    /** Whether the vectors of all its particles, or else their points, are the same in a space of modules. */
    boolean isSameIn(ModuleSpace.Kind kind, boolean forPoints) {
        if (stores[0].isLocal()) {
            return kind != ModuleSpace.Kind.WORLD;
        }
        for (int i = 0; i < size; i++) {
            SpaceMap map = stores[i].sharedSpaces == null ? null : stores[i].sharedSpaces.get(kind);
            if (map == null || !(forPoints ? map.keepsPoints() : map.keepsVectors())) {
                return false;
            }
        }
        return true;
    }
}
