package mote.particle;

import java.util.ArrayList;
import java.util.List;
import mote.random.Twisters;
import mote.spi.Batch;
import mote.spi.Column;
import mote.spi.Dice;
import mote.state.SimulationState;

/** The part of a kernel's view that is the same for every family. One thread owns it, and re-aims it for each call. */
public abstract class Vantage implements Batch, SimulationState {
    private final Surroundings surroundings;
    private final List<Column> scratch = new ArrayList<>();
    private Twisters twisters = new Twisters();
    private int start;
    private int end;

    protected Vantage(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    /** Draws random numbers from these sequences from now on. */
    public void drawFrom(Twisters sequences) {
        twisters = sequences;
    }

    protected final void cover(int from, int to) {
        start = from;
        end = to;
    }

    protected final Surroundings surroundings() {
        return surroundings;
    }

    @Override
    public final int start() {
        return start;
    }

    @Override
    public final int end() {
        return end;
    }

    @Override
    public float time() {
        return surroundings.time();
    }

    @Override
    public float step() {
        return surroundings.step();
    }

    @Override
    public final float parameter(int handle, int lane) {
        return surroundings.parameter(handle, lane);
    }

    @Override
    public Dice dice(int stream, int index) {
        return twisters.get(stream);
    }

    @Override
    public final Column scratch(int handle) {
        while (scratch.size() <= handle) {
            scratch.add(new Column(4, Block.SIZE));
        }
        return scratch.get(handle);
    }
}
