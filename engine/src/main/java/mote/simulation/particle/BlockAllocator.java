package mote.simulation.particle;

import java.util.ArrayList;
import java.util.List;
import mote.base.state.SimulationState;

/**
 * Keeps the small blocks of several pools close together in {@link SharedColumns}, so that memory is read in order and
 * one call of a kernel can serve many. Making room for one block may move the others, so one thread at a time may use
 * its pools.
 */
public final class BlockAllocator implements SimulationState {
    /** Columns that are fuller than this take no more blocks, so that theirs can grow. */
    private static final int MAX_FILL = ParticleBlock.SIZE * 3 / 4;

    private final List<SharedColumns> all = new ArrayList<>();

    /** {@linkplain Prefetch Prefetches} the particles of all its blocks. */
    public void prefetch() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).prefetch();
        }
    }

    /** Closes the gaps that deaths have left, where that is worth it. */
    public void pack() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).packIfSparse();
        }
    }

    /** Makes room for some particles at the end of a block. */
    void makeRoom(ParticleBlock block, int wanted, List<OptionalColumn> layout) {
        // A block that is given particles a second time is probably a stream's, and will be given more.
        block.headroom = block.count() == 0 ? 1 : Math.min(2 * wanted, block.count()) + block.count() / 8 + 2;
        if (block.count() + wanted > block.capacity()
                && (block.shared == null || !block.shared.tryGrow(block, wanted))) {
            block.leaveSharedColumns();
            place(block, wanted, layout);
        }
    }

    /** Moves a block that is in no shared columns into some, with room for more particles. */
    void place(ParticleBlock block, int wanted, List<OptionalColumn> layout) {
        int size = block.count() + wanted + block.headroom;
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).top() + size <= MAX_FILL && all.get(i).layout.equals(layout)) {
                all.get(i).add(block, wanted);
                return;
            }
        }
        all.add(new SharedColumns(layout));
        all.getLast().add(block, wanted);
    }
}
