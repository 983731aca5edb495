package mote.simulation.dialect.mote;

import mote.base.state.SimulationState;
import mote.model.project.Force;
import mote.module.neighbor.NeighborSolver;
import mote.simulation.compile.AppliedForce;
import mote.simulation.compile.CompiledMovement;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.particle.ModuleSpaces;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.WorkerPool;

/** The forces between the particles of one store, which are solved for all its blocks before any of them moves. */
final class StoreNeighbors implements SimulationState {
    final NeighborSolver solver;

    private final ParticleStore store;
    private final WorkerPool.Job job;

    /** The index in the whole pool of each block's first particle. */
    private int[] blockStarts = {};

    StoreNeighbors(ParticleStore store) {
        this.store = store;
        solver = new NeighborSolver(store.context.system.workers.size());
        job = solver::runJob;
    }

    /** Particles that act on each other need one space, even if they belong to different nested effects. */
    static ModuleSpaces spacesOf(ParticleStore store) {
        return store.isLocal() ? ModuleSpaces.IDENTITY : store.motion.spaces;
    }

    /** Returns the solver's index of a block's first particle. */
    int startOf(int blockNumber) {
        return blockStarts[blockNumber];
    }

    /** The movement must have a radius for its neighbours. */
    void solve(CompiledMovement movement) {
        addParticles(store.pool);
        for (int i = 0; i < movement.forces().size(); i++) {
            AppliedForce force = movement.forces().get(i);
            if (force.neighborForce() != null && force.mode() != Force.Mode.IMPULSE) {
                solver.request(
                        force.neighborForce(), force.mode() == Force.Mode.ACCELERATION ? store.context.step() : 1);
            }
        }
        store.context.system.workers.run(solver.sort(movement.neighborRadius()), job);
    }

    private void addParticles(ParticlePool pool) {
        solver.clear(pool.size());
        if (blockStarts.length < pool.blocks().size()) {
            blockStarts = new int[2 * pool.blocks().size()];
        }
        ModuleSpaceView view = store.world.workspace().neighborView;
        for (int i = 0, start = 0; i < pool.blocks().size(); i++) {
            ParticleBlock block = pool.blocks().get(i);
            view.bind(store, block, block.start(), block.end());
            view.share(spacesOf(store));
            view.enter(ModuleSpace.Kind.EFFECT);
            solver.add(
                    block.id(),
                    view.position(block.position()),
                    view.velocity(block.velocity()),
                    block.start(),
                    block.end());
            blockStarts[i] = start;
            start += block.count();
        }
    }
}
