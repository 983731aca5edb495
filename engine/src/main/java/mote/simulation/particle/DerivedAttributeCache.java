package mote.simulation.particle;

import java.util.List;
import java.util.function.Consumer;
import mote.base.state.SimulationState;
import org.jspecify.annotations.Nullable;

/**
 * Holds the visual attributes of particles that do not store them, computed a block at a time. A block's values are
 * valid until those of another block of its pool are requested, and only one thread may request them.
 */
public final class DerivedAttributeCache implements SimulationState {
    private @Nullable ParticleBlock columns;
    private final Consumer<ParticleBlock> derive;
    private @Nullable ParticleBlock owner;

    /** The function writes a block's visual attributes through the block's own accessors. */
    public DerivedAttributeCache(Consumer<ParticleBlock> derive) {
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

    /** Returns columns for a block of some capacity. Any smaller block that had the previous ones must be discarded. */
    ParticleBlock columns(int capacity) {
        if (columns == null || columns.capacity() < capacity) {
            columns = new ParticleBlock(capacity, List.of(OptionalColumn.VISUALS, OptionalColumn.PHASE), null);
        }
        return columns;
    }

    void ensureDerived(ParticleBlock block) {
        if (!block.equals(owner)) {
            owner = block;
            derive.accept(block);
        }
    }
}
