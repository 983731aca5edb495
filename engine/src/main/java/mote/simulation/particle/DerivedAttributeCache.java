package mote.simulation.particle;

import java.util.List;
import java.util.function.BiConsumer;
import mote.base.state.SimulationState;
import org.jspecify.annotations.Nullable;

/**
 * Holds the visual attributes that a pool's particles do not store, computed a block at a time. A block's values are
 * valid until those of another block of its pool are requested, and only one thread may request them.
 */
public final class DerivedAttributeCache implements SimulationState {
    private final BiConsumer<ParticleBlock, ParticleBlock> derive;
    private @Nullable ParticleBlock columns;
    private @Nullable ParticleBlock owner;

    /** The function writes the first block's visual attributes into the second. */
    public DerivedAttributeCache(BiConsumer<ParticleBlock, ParticleBlock> derive) {
        this.derive = derive;
    }

    /** Assigns the columns to a block without computing them, so that the caller can write them. */
    public void assignTo(ParticleBlock block) {
        owner = block;
    }

    /** Call it whenever the particles have changed. */
    public void invalidate() {
        owner = null;
    }

    ParticleBlock columnsOf(ParticleBlock block) {
        if (columns == null || columns.capacity() < block.capacity()) {
            columns = new ParticleBlock(block.capacity(), List.of(OptionalColumn.VISUALS, OptionalColumn.PHASE), null);
        }
        if (!block.equals(owner)) {
            owner = block;
            derive.accept(block, columns);
        }
        return columns;
    }
}
