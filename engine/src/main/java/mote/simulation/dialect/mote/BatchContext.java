package mote.simulation.dialect.mote;

import java.util.function.Consumer;
import mote.simulation.compile.KernelResources;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.particle.ModuleSpaces;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.UpdateContext;
import mote.spi.Column;

/**
 * A {@link BlockBatch}, or a range of one block, as kernels see it. A kernel does not declare what it reads of an
 * effect instance: its time, its parameters or its place. This notices, and then calls the kernel for each block by
 * itself.
 */
abstract class BatchContext extends UpdateContext {
    final ModuleSpaceView view = new ModuleSpaceView();

    private final BlockBatch single = new BlockBatch();
    private BlockBatch batch = single;
    private ParticleStore store;
    private boolean spansBlocks;

    /** Whether what kernels have read since this was set is the same for all the batch's blocks. */
    private boolean isUniform;

    /** The space of the kernel that is being called, and what has been found to be the same in that. */
    private ModuleSpace.Kind kind = ModuleSpace.Kind.EFFECT;

    private boolean keepsVectors;
    private boolean keepsPoints;

    @SuppressWarnings("NullAway.Init") // It is bound before each use.
    BatchContext() {}

    final void bind(BlockBatch blocks) {
        batch = blocks;
        bindRange(blocks.start(), blocks.end(), blocks.store(0).emitter.resources());
    }

    final void bind(ParticleStore owner, ParticleBlock block, int start, int end, KernelResources resources) {
        batch = single.only(owner, block, 0);
        bindRange(start, end, resources);
    }

    private void bindRange(int start, int end, KernelResources resources) {
        store = batch.store(0);
        spansBlocks = batch.size() > 1;
        isUniform = false;
        use(store.context);
        bind(batch.block(0), start, end, resources);
        view.bind(store, block(), start, end);
    }

    /** Returns the store of the first block in the range. */
    final ParticleStore store() {
        return store;
    }

    /**
     * Makes a call for the whole range, and again for each block if it has read something in which they differ. So the
     * call must overwrite its output.
     */
    final <T> void callForAll(Consumer<T> call, T argument) {
        if (batch.size() == 1 || !tryCall(call, argument, 0, batch.size())) {
            callForEach(call, argument);
        }
    }

    /** Does the same for a call that may be too slow to waste. The first block is tried alone. */
    final <T> void callForAllAfterFirst(Consumer<T> call, T argument) {
        if (batch.size() == 1) {
            call.accept(argument);
            return;
        }
        if (!(tryCall(call, argument, 0, 1) && tryCall(call, argument, 1, batch.size()))) {
            callForEachFrom(1, call, argument);
        }
        select(0, batch.size());
    }

    /** Makes a call for each block by itself. */
    final <T> void callForEach(Consumer<T> call, T argument) {
        if (batch.size() == 1) {
            call.accept(argument);
            return;
        }
        callForEachFrom(0, call, argument);
        select(0, batch.size());
    }

    private <T> void callForEachFrom(int first, Consumer<T> call, T argument) {
        for (int i = first; i < batch.size(); i++) {
            select(i, i + 1);
            call.accept(argument);
        }
    }

    /** Makes a call for some blocks, and returns whether what it has read is the same in the whole batch. */
    private <T> boolean tryCall(Consumer<T> call, T argument, int first, int end) {
        select(first, end);
        isUniform = true;
        call.accept(argument);
        boolean wasUniform = isUniform;
        isUniform = false;
        return wasUniform;
    }

    /** Narrows the range to some of the batch's blocks. */
    private void select(int first, int end) {
        store = batch.store(first);
        spansBlocks = end - first > 1;
        use(store.context);
        changeRange(batch.block(first), batch.block(end - 1).end());
        view.bind(store, block(), start(), end());
        if (spansBlocks) {
            view.share(ModuleSpaces.IDENTITY);
        }
    }

    /** Call it before a kernel. */
    final void enter(ModuleSpace.Kind space) {
        kind = space;
        keepsVectors = keepsPoints = false;
        view.enter(space);
    }

    /** Call it after a kernel, with the vectors that it wrote. */
    final void leave(Column result) {
        checkVectors();
        view.leave(result);
    }

    /** Returns the space that a module is in for the range's particles. */
    ModuleSpace.Kind kindOf(ModuleSpace space) {
        isUniform &= space.targets().isEmpty();
        return store.kindOf(space);
    }

    private void checkVectors() {
        if (isUniform && !keepsVectors) {
            isUniform = keepsVectors = batch.isSameIn(kind, false);
        }
    }

    @Override
    public final Column position() {
        if (isUniform && !keepsPoints) {
            isUniform = keepsPoints = batch.isSameIn(kind, true);
        }
        return view.position(super.position());
    }

    @Override
    public final Column velocity() {
        checkVectors();
        return view.velocity(super.velocity());
    }

    @Override
    public final float parameter(int handle, int component) {
        isUniform = isUniform && batch.hasOneValue(handle, component);
        return super.parameter(handle, component);
    }

    @Override
    public final float time() {
        isUniform = false;
        return super.time() - context().prewarmLagSeconds();
    }

    /** In a range of several blocks it is only a stand-in, since the call is then made again for each. */
    @Override
    public final float emitterAge(int index) {
        isUniform = false;
        return spansBlocks ? 0 : store.instanceOf(block(), index).ageInCycle();
    }
}
