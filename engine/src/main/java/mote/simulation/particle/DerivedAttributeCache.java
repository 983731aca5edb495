package mote.simulation.particle;

import java.util.List;
import java.util.function.Consumer;
import mote.base.state.SimulationState;
import org.jspecify.annotations.Nullable;

/**
 * Where the guise of particles that store none is worked out, a block at a time. A block's guise is good until that of
 * another block of its pool is asked for, and only one thread may ask.
 */
public final class DerivedAttributeCache implements SimulationState {
    private @Nullable ParticleBlock canvas;
    private final Consumer<ParticleBlock> painter;
    private @Nullable ParticleBlock sitter;

    /** The painter writes a block's guise through the block's own accessors. */
    public DerivedAttributeCache(Consumer<ParticleBlock> painter) {
        this.painter = painter;
    }

    /** Lets the caller write a block's guise, unpainted. */
    public void lendTo(ParticleBlock block) {
        sitter = block;
    }

    /** Call it whenever the particles have changed. */
    public void wipe() {
        sitter = null;
    }

    /** Columns for a block of some capacity. Any smaller block that had the last ones must be given up. */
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
