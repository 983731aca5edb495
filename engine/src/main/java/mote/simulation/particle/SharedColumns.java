package mote.simulation.particle;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import mote.base.state.SimulationState;

/** One set of columns, and the small blocks that lie in it one after another. Each one's room ends at the next. */
final class SharedColumns implements SimulationState {
    private static final AtomicInteger SERIALS = new AtomicInteger();

    /** It only brings its blocks together in a sort, so results do not depend on it. */
    final int serial = SERIALS.incrementAndGet();

    final List<OptionalColumn> layout;

    private final List<ParticleBlock> blocks = new ArrayList<>();
    private ParticleColumns columns = ParticleColumns.EMPTY;

    SharedColumns(List<OptionalColumn> layout) {
        this.layout = new ArrayList<>(layout);
    }

    /** Returns the end of the last block's headroom. */
    int top() {
        return blocks.isEmpty() ? 0 : blocks.getLast().end() + blocks.getLast().headroom;
    }

    /** Returns its share of the entries, for each of its blocks. */
    int capacityPerBlock() {
        return Math.ceilDiv(columns.capacity(), blocks.size());
    }

    void prefetch() {
        columns.prefetch(Math.min(top(), columns.capacity()));
    }

    /** Moves a block here, with room for some more particles. They must fit above the top. */
    void add(ParticleBlock block, int wanted) {
        int start = top();
        if (!blocks.isEmpty()) {
            blocks.getLast().limit = start;
        }
        int limit = start + block.count() + wanted;
        ensureCapacity(limit);
        block.moveTo(columns, start);
        block.limit = limit;
        block.shared = this;
        blocks.add(block);
    }

    void remove(ParticleBlock block) {
        int index = blocks.indexOf(block);
        blocks.remove(index);
        if (index > 0 && index < blocks.size()) {
            blocks.get(index - 1).limit = block.limit;
        }
    }

    /** Gives one of its blocks room for some more particles. Returns false if they do not fit. */
    boolean tryGrow(ParticleBlock block, int wanted) {
        int limit = block.end() + wanted;
        if (block.equals(blocks.getLast()) && limit <= ParticleBlock.SIZE) {
            ensureCapacity(limit);
            block.limit = limit;
            return true;
        }
        if (packedSize() + wanted > ParticleBlock.SIZE) {
            return false;
        }
        block.headroom += wanted;
        pack();
        block.headroom -= wanted;
        return true;
    }

    /** Packs its blocks if over a quarter of what a pass over them covers could be saved. */
    void packIfSparse() {
        if (4 * packedSize() < 3 * Math.min(top(), ParticleBlock.SIZE)) {
            pack();
        }
    }

    /** Leaves each block its headroom and no more. The order of the moves keeps any from overwriting another. */
    private void pack() {
        ensureCapacity(packedSize());
        int top = 0;
        for (int i = 0; i < blocks.size(); i++) {
            ParticleBlock block = blocks.get(i);
            if (top < block.start()) {
                block.moveTo(columns, top);
            }
            top += sizeOf(block);
            block.limit = top;
        }
        for (int i = blocks.size() - 1; i > 0; i--) {
            int start = blocks.get(i - 1).limit;
            if (start > blocks.get(i).start()) {
                blocks.get(i).moveTo(columns, start);
            }
        }
    }

    private int packedSize() {
        int size = 0;
        for (int i = 0; i < blocks.size(); i++) {
            size += sizeOf(blocks.get(i));
        }
        return size;
    }

    private static int sizeOf(ParticleBlock block) {
        return block.count() + block.headroom;
    }

    private void ensureCapacity(int size) {
        if (size > columns.capacity()) {
            columns = new ParticleColumns(ParticleColumns.capacityFor(size), layout);
            for (int i = 0; i < blocks.size(); i++) {
                blocks.get(i).moveTo(columns, blocks.get(i).start());
            }
        }
    }
}
