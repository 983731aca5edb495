package mote.simulation.particle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import mote.base.state.SimulationState;

/** A table of running emitters. A row keeps its index for as long as it is in use, and is then used again. */
public final class EmitterTable<R> implements SimulationState {
    private final IntFunction<R> maker;
    private final List<R> rows = new ArrayList<>();
    private final List<R> free = new ArrayList<>();

    /** The maker is given a new row's index. */
    public EmitterTable(IntFunction<R> maker) {
        this.maker = maker;
    }

    public R get(int index) {
        return rows.get(index);
    }

    /** A row, perhaps holding what its last use left. */
    public R claim() {
        if (free.isEmpty()) {
            rows.add(maker.apply(rows.size()));
            return rows.getLast();
        }
        return free.removeLast();
    }

    public void release(R row) {
        free.add(row);
    }
}
