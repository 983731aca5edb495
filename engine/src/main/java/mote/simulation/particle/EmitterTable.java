package mote.simulation.particle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import mote.base.state.SimulationState;

/** A table of emitter instances. A row keeps its index for as long as it is in use, and is then reused. */
public final class EmitterTable<R> implements SimulationState {
    private final IntFunction<R> factory;
    private final List<R> rows = new ArrayList<>();
    private final List<R> free = new ArrayList<>();

    /** The factory is given a new row's index. */
    public EmitterTable(IntFunction<R> factory) {
        this.factory = factory;
    }

    public R get(int index) {
        return rows.get(index);
    }

    /** Visits the free rows too. */
    public void forEachRow(Consumer<R> action) {
        rows.forEach(action);
    }

    /** Returns a free row, which may hold stale values from its last use. */
    public R claim() {
        if (free.isEmpty()) {
            rows.add(factory.apply(rows.size()));
            return rows.getLast();
        }
        return free.removeLast();
    }

    public void release(R row) {
        free.add(row);
    }
}
