package mote.particle;

import java.util.List;
import java.util.function.Consumer;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/**
 * Where the guise of particles that store none is worked out, a block at a time. A block's guise is good until that of
 * another block of its pool is asked for, and only one thread may ask.
 */
public final class Easel implements SimulationState {
    private @Nullable Block canvas;
    private final Consumer<Block> painter;
    private @Nullable Block sitter;

    /** The painter writes a block's guise through the block's own accessors. */
    public Easel(Consumer<Block> painter) {
        this.painter = painter;
    }

    /** Lets the caller write a block's guise, unpainted. */
    public void lendTo(Block block) {
        sitter = block;
    }

    /** Call it whenever the particles have changed. */
    public void wipe() {
        sitter = null;
    }

    /** Columns for a block of some capacity. Any smaller block that had the last ones must be given up. */
    Block canvas(int capacity) {
        if (canvas == null || canvas.capacity() < capacity) {
            canvas = new Block(capacity, List.of(Extra.GUISE, Extra.PHASE), null);
        }
        return canvas;
    }

    void pose(Block block) {
        if (!block.equals(sitter)) {
            sitter = block;
            painter.accept(block);
        }
    }
}
