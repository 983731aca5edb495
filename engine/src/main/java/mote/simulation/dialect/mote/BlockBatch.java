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
    private float[] lagFractions = new float[1];
    private int size;

    /** The same for each of its entries, once they have been asked for. */
    private final float[] entryLagFractions = new float[ParticleBlock.SIZE];

    private boolean hasEntryLagFractions;

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** Whether it is empty, or a block can follow its last. */
    @SuppressWarnings("ReferenceEquality") // A variant of a project shares the emitters that it does not change.
    public boolean canAdd(ParticleStore store, ParticleBlock block, float lagFraction) {
        if (size == 0) {
            return true;
        }
        int gap = block.gapAfter(blocks[size - 1]);
        return gap >= 0
                && gap <= MAX_GAP
                && lagFraction > 0 == hasLag()
                && store.emitter == stores[0].emitter
                && store.context.step() == stores[0].context.step();
    }

    /** Adds a block, which is wanted as it was a fraction of a step before the end of its last. */
    public void add(ParticleStore store, ParticleBlock block, float lagFraction) {
        if (size == stores.length) {
            stores = Arrays.copyOf(stores, 2 * size);
            blocks = Arrays.copyOf(blocks, 2 * size);
            lagFractions = Arrays.copyOf(lagFractions, 2 * size);
        }
        stores[size] = store;
        blocks[size] = block;
        lagFractions[size++] = lagFraction;
        hasEntryLagFractions = false;
    }

    /** Makes it a batch of just one block, and returns it. */
    public BlockBatch only(ParticleStore store, ParticleBlock block, float lagFraction) {
        clear();
        add(store, block, lagFraction);
        return this;
    }

    ParticleStore store(int index) {
        return stores[index];
    }

    ParticleBlock block(int index) {
        return blocks[index];
    }

    int start() {
        return blocks[0].start();
    }

    int end() {
        return blocks[size - 1].end();
    }

    float lagFraction(int index) {
        return lagFractions[index];
    }

    /** Either all its blocks have one, or none has. */
    boolean hasLag() {
        return lagFractions[0] > 0;
    }

    /** Returns the lag fraction of each entry's block. */
    float[] entryLagFractions() {
        for (int i = 0; !hasEntryLagFractions && i < size; i++) {
            Arrays.fill(entryLagFractions, blocks[i].start(), blocks[i].end(), lagFractions[i]);
        }
        hasEntryLagFractions = true;
        return entryLagFractions;
    }

    /** Writes the particles' ages as they were their lag ago. */
    void findShownAges(float[] out) {
        float[] ages = blocks[0].age();
        float[] fractions = entryLagFractions();
        float step = stores[0].context.step();
        for (int i = start(), end = end(); i < end; i++) {
            out[i] = ages[i] - fractions[i] * step;
        }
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
