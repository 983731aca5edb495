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
    private @Nullable ParticleBlock canvas;
    private final Consumer<ParticleBlock> painter;
    private @Nullable ParticleBlock sitter;

    /** The function writes a block's visual attributes through the block's own accessors. */
    public DerivedAttributeCache(Consumer<ParticleBlock> painter) {
        this.painter = painter;
    }

    /** Assigns the columns to a block without computing them, so that the caller can write them. */
    public void lendTo(ParticleBlock block) {
        sitter = block;
    }

    /** Call it whenever the particles have changed. */
    public void wipe() {
        sitter = null;
    }

    /** Returns columns for a block of some capacity. Any smaller block that had the previous ones must be discarded. */
    ParticleBlock canvas(int capacity) {
        if (canvas == null || canvas.capacity() < capacity) {
            canvas = new ParticleBlock(capacity, List.of(OptionalColumn.GUISE, OptionalColumn.PHASE), null);
        }
        return canvas;
    }

    void pose(ParticleBlock block) {
        if (!block.equals(sitter)) {
            sitter = block;
            painter.accept(block);
        }
    }
}
