package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import mote.base.state.SimulationState;
import mote.simulation.particle.BlockAllocator;
import mote.simulation.particle.WorkerPool;

/**
 * Some worlds of one effect, whose small blocks share columns. Any of them can take a step together or alone, with the
 * same result, but only on one thread at a time.
 */
public final class WorldGroup implements SimulationState {
    private final transient List<MoteWorkspace> workspaces;
    private final WorkerPool workers;

    /** One for each store of a world. */
    private final List<BlockAllocator> allocators = new ArrayList<>();

    private final transient List<MoteWorld> stepping = new ArrayList<>();

    /** There is a workspace for each worker. */
    public WorldGroup(List<MoteWorkspace> workspaces, WorkerPool workers) {
        this.workspaces = workspaces;
        this.workers = workers;
    }

    /** Begins a world's step, which the next {@link #step} finishes. Its clock must have ticked. */
    public void add(MoteWorld world, boolean willBeDrawn) {
        world.beginStep(willBeDrawn);
        stepping.add(world);
    }

    /** Finishes the steps of the worlds that have been added. */
    public void step() {
        try {
            WorldStepper stepper = workspace().stepper;
            for (int i = 0; i < stepping.size(); i++) {
                stepper.add(stepping.get(i));
            }
            stepper.advance();
            for (int i = 0; i < stepping.size(); i++) {
                stepping.get(i).endAdvance();
                stepping.get(i).dispatchMarkers();
            }
        } finally {
            stepping.clear();
        }
    }

    /** Returns that of the calling thread. */
    MoteWorkspace workspace() {
        return workspaces.get(workers.currentWorker());
    }

    BlockAllocator allocatorOf(int storeIndex) {
        while (allocators.size() <= storeIndex) {
            allocators.add(new BlockAllocator());
        }
        return allocators.get(storeIndex);
    }
}
