package mote.simulation.particle;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import mote.base.state.SimulationState;
import org.jspecify.annotations.Nullable;

/**
 * Computes the visual attributes that a pool's particles do not store, a block at a time. They go into the calling
 * thread's {@link Columns}, which stay in the processor's cache however many pools there are. So they are valid only
 * until that thread asks for those of another block.
 */
public final class DerivedAttributeCache implements SimulationState {
    /** One thread's room for the attributes of a block. */
    public static final class Columns {
        private final ParticleBlock values = ParticleBlock.with(OptionalColumn.VISUALS, OptionalColumn.PHASE);
        private @Nullable ParticleBlock owner;
    }

    private final transient Supplier<Columns> threadColumns;
    private final BiConsumer<ParticleBlock, ParticleBlock> derive;

    /** Those that it has filled since its particles last changed. */
    private transient @Nullable Columns filled;

    /** The function writes the first block's visual attributes into the second. */
    public DerivedAttributeCache(Supplier<Columns> threadColumns, BiConsumer<ParticleBlock, ParticleBlock> derive) {
        this.threadColumns = threadColumns;
        this.derive = derive;
    }

    /** Call it whenever the particles have changed. */
    public void invalidate() {
        filled = null;
    }

    ParticleBlock columnsOf(ParticleBlock block) {
        Columns columns = threadColumns.get();
        if (!columns.equals(filled) || !block.equals(columns.owner)) {
            filled = columns;
            columns.owner = block;
            derive.accept(block, columns.values);
        }
        return columns.values;
    }
}
