package mote.simulation.particle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEmitter;
import org.jspecify.annotations.Nullable;

/** An ordered list of particles. */
public final class ParticlePool implements SimulationState {
    /** A pool that has once had more particles than this has columns of its own from then on. */
    private static final int MAX_SHARED_PARTICLES = ParticleBlock.SIZE / 4;

    /** Receives a contiguous range of one emitter's particles in a block. */
    public interface RunVisitor {
        void visit(CompiledEmitter emitter, ParticleBlock block, int start, int end);
    }

    private final List<ParticleBlock> blocks = new ArrayList<>(1);
    private final List<ParticleBlock> spare = new ArrayList<>();
    /** In the order in which they were added, which every block must follow for their arrays to line up. */
    private final List<OptionalColumn> layout = new ArrayList<>();

    private final EmitterTable<? extends RunningEmitter> sources;
    private final long firstId;
    private final @Nullable DerivedAttributeCache derivedCache;
    private final WorkerPool.Job closeGaps =
            (number, worker) -> blocks.get(number).removeDead();
    /** Null if its blocks have columns of their own. */
    private @Nullable BlockAllocator allocator;

    private int onlyEmitter = -1;
    private boolean mixesEmitters;
    private int size;

    /** {@code firstId} is added to the stored ids to make them unique among pools. */
    public ParticlePool(
            EmitterTable<? extends RunningEmitter> sources,
            long firstId,
            @Nullable DerivedAttributeCache derivedCache) {
        this.derivedCache = derivedCache;
        if (derivedCache == null) {
            layout.add(OptionalColumn.VISUALS);
        }
        this.sources = sources;
        this.firstId = firstId;
    }

    /** Lets it share columns with other pools for as long as it is small. */
    public void useAllocator(BlockAllocator sharedAllocator) {
        allocator = sharedAllocator;
    }

    /** Whether it has particles, in one block that shares its columns. */
    public boolean isShared() {
        return allocator != null && size > 0;
    }

    public int size() {
        return size;
    }

    /** Returns the blocks in order. None is empty. */
    public List<ParticleBlock> blocks() {
        return blocks;
    }

    public long idOf(ParticleBlock block, int index) {
        return firstId + Integer.toUnsignedLong(block.id()[index]);
    }

    /** What is added to a stored id to make it unique among pools. */
    public long firstId() {
        return firstId;
    }

    public CompiledEmitter emitterOf(ParticleBlock block, int index) {
        return source(block.row()[index]).emitter();
    }

    public RunningEmitter source(int row) {
        return sources.get(row);
    }

    public EffectPlayback playbackOf(ParticleBlock block, int index) {
        return source(block.row()[index]).playback;
    }

    /** Returns the end of the run of particles that belong to the same emitter as the one at {@code start}. */
    public int endOfRun(ParticleBlock block, int start) {
        if (!mixesEmitters) {
            return block.end();
        }
        int emitter = emitterOf(block, start).index();
        int end = start + 1;
        while (end < block.end() && emitterOf(block, end).index() == emitter) {
            end++;
        }
        return end;
    }

    /**
     * Returns the end, at most {@code limit}, of the particles that belong to the same playback as the one at
     * {@code start}.
     */
    public int endOfPlayback(ParticleBlock block, int start, int limit) {
        EffectPlayback playback = playbackOf(block, start);
        int end = start + 1;
        while (end < limit
                && (block.row()[end] == block.row()[end - 1]
                        || playbackOf(block, end).equals(playback))) {
            end++;
        }
        return end;
    }

    public void forEachRun(RunVisitor visitor) {
        for (ParticleBlock block : blocks) {
            for (int start = block.start(); start < block.end(); ) {
                int end = endOfRun(block, start);
                visitor.visit(emitterOf(block, start), block, start, end);
                start = end;
            }
        }
    }

    /** Adds the columns that an emitter's particles need. */
    public void prepareFor(CompiledEmitter emitter) {
        mixesEmitters |= onlyEmitter >= 0 && onlyEmitter != emitter.index();
        onlyEmitter = emitter.index();
        if (!emitter.movement().motions().isEmpty()) {
            require(OptionalColumn.SHOWN);
        }
        if (emitter.tracksTravel()) {
            require(OptionalColumn.TRAVEL_VELOCITY);
        }
        if (emitter.spawner().hasPhase() && derivedCache == null) {
            require(OptionalColumn.PHASE);
        }
        if (!emitter.visuals().isEmpty() && layout.contains(OptionalColumn.VISUALS)) {
            require(OptionalColumn.INITIAL_VISUALS);
        }
    }

    /** Returns how many 32-bit numbers it stores for each particle, or 0 if it is empty. */
    public int wordsPerParticle() {
        return blocks.isEmpty() ? 0 : blocks.getFirst().wordsPerParticle();
    }

    /** A block in shared columns moves, and so its indices change. */
    public void require(OptionalColumn column) {
        if (layout.contains(column)) {
            return;
        }
        ParticleBlock moved = allocator == null || blocks.isEmpty() ? null : blocks.getFirst();
        if (moved != null) {
            moved.moveToOwnColumns(moved.count(), layout);
        }
        layout.add(column);
        blocks.forEach(block -> block.add(column));
        if (allocator == null) {
            spare.forEach(block -> block.add(column));
        } else if (moved != null) {
            allocator.place(moved, 0, layout);
        }
    }

    /** Returns the last block, or a new last block if that is full. The caller must {@link #grow} it. */
    public ParticleBlock blockWithRoom() {
        return blockWithRoom(ParticleBlock.SIZE);
    }

    /**
     * Does the same with room for this many more particles, or in a block of full size. The first block starts small
     * and moves as it fills, so that an emitter with few particles takes little memory.
     */
    public ParticleBlock blockWithRoom(int wanted) {
        if (blocks.isEmpty() || blocks.getLast().count() == ParticleBlock.SIZE) {
            blocks.add(spare.isEmpty() ? new ParticleBlock(derivedCache) : spare.removeLast());
        }
        ParticleBlock last = blocks.getLast();
        int needed = (int) Math.min((long) last.count() + wanted, ParticleBlock.SIZE);
        if (allocator != null && needed <= MAX_SHARED_PARTICLES) {
            allocator.makeRoom(last, wanted, layout);
        } else if (allocator != null || last.capacity() < needed) {
            allocator = null;
            last.moveToOwnColumns(
                    blocks.size() == 1 ? ParticleColumns.capacityFor(needed) : ParticleBlock.SIZE, layout);
        }
        return last;
    }

    /** Adds particles, with stale values, to the last block: as many as fit. Returns how many. */
    public int grow(int wanted) {
        ParticleBlock last = blocks.getLast();
        int added = Math.min(wanted, last.capacity() - last.count());
        last.setCount(last.count() + added);
        size += added;
        return added;
    }

    /** Copies one particle over another, by their indices in a pool whose blocks are full but for the last. */
    public void copy(int from, int to) {
        blocks.get(from / ParticleBlock.SIZE)
                .copy(from % ParticleBlock.SIZE, blocks.get(to / ParticleBlock.SIZE), to % ParticleBlock.SIZE);
    }

    /** Drops the last particles of a pool whose blocks are full but for the last. */
    public void truncate(int newSize) {
        size = newSize;
        while (blocks.size() > Math.ceilDiv(size, ParticleBlock.SIZE)) {
            retire(blocks.removeLast());
        }
        if (size % ParticleBlock.SIZE != 0) {
            blocks.getLast().setCount(size % ParticleBlock.SIZE);
        }
    }

    /**
     * Removes the particles whose event flags are not 0, keeping the order. Gaps close only within a block, and
     * neighbouring blocks are merged once they fit in one, so blocks stay over half full on average and nothing moves
     * far.
     */
    public void removeDeadInOrder(WorkerPool workers) {
        if (blocks.size() == 1) {
            blocks.getFirst().removeDead();
        } else {
            workers.run(blocks.size(), closeGaps);
        }
        int kept = 0;
        size = 0;
        for (int i = 0; i < blocks.size(); i++) {
            ParticleBlock block = blocks.get(i);
            size += block.count();
            ParticleBlock before = kept == 0 ? null : blocks.get(kept - 1);
            if (before != null && before.count() + block.count() <= ParticleBlock.SIZE) {
                block.appendTo(before);
            }
            if (block.count() == 0) {
                retire(block);
            } else if (kept++ < i) {
                blocks.set(kept - 1, block);
            }
        }
        while (blocks.size() > kept) {
            blocks.removeLast();
        }
    }

    /** Removes all particles, and keeps their storage. */
    public void clear() {
        truncate(0);
    }

    /** How many particles there is storage for. */
    public int allocatedCapacity() {
        return Stream.concat(blocks.stream(), spare.stream())
                .mapToInt(ParticleBlock::allocatedCapacity)
                .sum();
    }

    /**
     * Writes where the particle with a stored id is shown, and returns whether it is alive. The pool must be in spawn
     * order.
     */
    public boolean locate(int id, float[] out) {
        int low = 0;
        int high = blocks.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (blocks.get(middle).id()[blocks.get(middle).start()] <= id) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        if (blocks.isEmpty()) {
            return false;
        }
        ParticleBlock block = blocks.get(low);
        int index = Arrays.binarySearch(block.id(), block.start(), block.end(), id);
        if (index >= 0) {
            ColumnMath.get(block.shown(), index, out);
        }
        return index >= 0;
    }

    private void retire(ParticleBlock block) {
        block.setCount(0);
        block.leaveSharedColumns();
        spare.add(block);
    }
}
