package mote.simulation.particle;

import java.util.ArrayList;
import java.util.List;
import mote.base.random.MersenneTwisterSet;
import mote.base.state.SimulationState;
import mote.spi.Batch;
import mote.spi.Column;
import mote.spi.Dice;

/**
 * The part of a kernel's view that is the same for every family. One thread owns it, and sets its range for each call.
 */
public abstract class KernelContext implements Batch, SimulationState {
    private SimulationContext context;
    private Clock clock;
    private final List<Column> scratch = new ArrayList<>();
    private MersenneTwisterSet twisters = new MersenneTwisterSet();
    private int start;
    private int end;

    /** Creates one for {@code mote} emitters, which serves each playback in turn. */
    @SuppressWarnings("NullAway.Init") // It is given a context before each use.
    protected KernelContext() {}

    protected KernelContext(SimulationContext context, Clock clock) {
        this.context = context;
        this.clock = clock;
    }

    /** Serves the {@code mote} emitters of a playback from now on. */
    protected final void use(SimulationContext playbackContext) {
        context = playbackContext;
        clock = playbackContext.clock;
    }

    /** Draws random numbers from these generators from now on. */
    public void useGenerators(MersenneTwisterSet generators) {
        twisters = generators;
    }

    protected final void setRange(int from, int to) {
        start = from;
        end = to;
    }

    protected final SimulationContext context() {
        return context;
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
        return clock.time();
    }

    @Override
    public float step() {
        return context.step();
    }

    @Override
    public float parameter(int handle, int component) {
        return context.parameter(handle, component);
    }

    @Override
    public Dice dice(int stream, int index) {
        return twisters.get(stream);
    }

    @Override
    public final Column scratch(int handle) {
        while (scratch.size() <= handle) {
            scratch.add(new Column(4, ParticleBlock.SIZE));
        }
        return scratch.get(handle);
    }
}
