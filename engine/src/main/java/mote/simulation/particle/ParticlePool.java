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
    private static final int MIN_BLOCK_SIZE = 4;

    /** Receives a contiguous range of one emitter's particles in a block. */
    public interface RunVisitor {
        void visit(CompiledEmitter emitter, ParticleBlock block, int start, int end);
    }

    private final List<ParticleBlock> blocks = new ArrayList<>(1);
    private final List<ParticleBlock> spare = new ArrayList<>();
    /** In the order in which they were added, which every block must follow for their arrays to line up. */
    private final List<OptionalColumn> columns = new ArrayList<>();

    private final EmitterTable<? extends RunningEmitter> sources;
    private final long firstId;
    private final @Nullable DerivedAttributeCache derivedCache;
    private final WorkerPool.Job closeGaps =
            (number, worker) -> blocks.get(number).removeDead();
    private int onlyEmitter = -1;
    private boolean shared;
    private int size;

    /** {@code firstId} is added to the stored ids to make them unique among pools. */
    public ParticlePool(
            EmitterTable<? extends RunningEmitter> sources,
            long firstId,
            @Nullable DerivedAttributeCache derivedCache) {
        this.derivedCache = derivedCache;
        if (derivedCache == null) {
            columns.add(OptionalColumn.VISUALS);
        }
        this.sources = sources;
        this.firstId = firstId;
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
        if (!shared) {
            return block.count();
        }
        int emitter = emitterOf(block, start).index();
        int end = start + 1;
        while (end < block.count() && emitterOf(block, end).index() == emitter) {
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
            for (int start = 0; start < block.count(); ) {
                int end = endOfRun(block, start);
                visitor.visit(emitterOf(block, start), block, start, end);
                start = end;
            }
        }
    }

    /** Adds the columns that an emitter's particles need. */
    public void prepareFor(CompiledEmitter emitter) {
        shared |= onlyEmitter >= 0 && onlyEmitter != emitter.index();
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
        if (!emitter.visuals().isEmpty() && columns.contains(OptionalColumn.VISUALS)) {
            require(OptionalColumn.INITIAL_VISUALS);
        }
    }

    /** Returns how many 32-bit numbers it stores for each particle, or 0 if it is empty. */
    public int wordsPerParticle() {
        return blocks.isEmpty() ? 0 : blocks.getFirst().wordsPerParticle();
    }

    public void require(OptionalColumn column) {
        if (!columns.contains(column)) {
            columns.add(column);
            blocks.forEach(block -> block.add(column));
            spare.forEach(block -> block.add(column));
        }
    }

    /** Returns the last block, or a new last block if that is full. The caller must {@link #grow} it. */
    public ParticleBlock blockWithRoom() {
        return blockWithRoom(ParticleBlock.SIZE);
    }

    /**
     * Does the same for a pool that stores seeds; the block has room for this many more particles, or is of full size.
     * The first block starts small and is replaced as it fills, so that an emitter with few particles takes little
     * memory.
     */
    public ParticleBlock blockWithRoom(int wanted) {
        if (blocks.isEmpty() || blocks.getLast().count() == ParticleBlock.SIZE) {
            blocks.add(
                    spare.isEmpty()
                            ? new ParticleBlock(
                                    blocks.isEmpty() ? capacityFor(wanted) : ParticleBlock.SIZE, columns, derivedCache)
                            : spare.removeLast());
        }
        ParticleBlock last = blocks.getLast();
        if (last.capacity() < ParticleBlock.SIZE && wanted > last.capacity() - last.count()) {
            ParticleBlock larger = new ParticleBlock(capacityFor((long) last.count() + wanted), columns, derivedCache);
            last.copy(0, larger, 0, last.count());
            larger.setCount(last.count());
            blocks.set(blocks.size() - 1, larger);
        }
        return blocks.getLast();
    }

    /** Leaves room to spare, so that a stream which has reached its steady count allocates no more. */
    private static int capacityFor(long particles) {
        return Math.clamp(particles + particles / 2, MIN_BLOCK_SIZE, ParticleBlock.SIZE);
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
            blocks.getLast().setCount(0);
            spare.add(blocks.removeLast());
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
                block.copy(0, before, before.count(), block.count());
                before.setCount(before.count() + block.count());
                block.setCount(0);
            }
            if (block.count() == 0) {
                spare.add(block);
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
                .mapToInt(ParticleBlock::capacity)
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
            if (blocks.get(middle).id()[0] <= id) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        int index = blocks.isEmpty()
                ? -1
                : Arrays.binarySearch(blocks.get(low).id(), 0, blocks.get(low).count(), id);
        if (index >= 0) {
            ColumnMath.get(blocks.get(low).shown(), index, out);
        }
        return index >= 0;
    }
}
