package mote.module.neighbor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.spi.Bodies;
import mote.spi.Column;

/**
 * Computes the forces between one store's particles, from their state at the start of the step. It visits them cell by
 * cell, because in spawn order nearly every access to a neighbour would miss the cache.
 */
public final class NeighborSolver implements SimulationState {
    private static final int PARTICLES_PER_JOB = 512;

    private final ParticleGrid grid = new ParticleGrid();
    private final Neighbors[] neighborsByWorker;
    private final List<NeighborForce> forces = new ArrayList<>();
    private final List<Column> results = new ArrayList<>();
    private float[] seconds = {};

    public NeighborSolver(int workers) {
        neighborsByWorker = Stream.generate(Neighbors::new).limit(workers).toArray(Neighbors[]::new);
    }

    /** Starts a step, with capacity for a number of particles. */
    public void clear(int capacity) {
        grid.clear(capacity);
        forces.clear();
    }

    public void add(int[] ids, Column positions, Column velocities, int start, int end) {
        grid.add(ids, positions, velocities, start, end);
    }

    /** Requests that the jobs compute a force over some seconds. */
    public void request(NeighborForce force, float span) {
        if (seconds.length == forces.size()) {
            seconds = Arrays.copyOf(seconds, seconds.length + 1);
            results.add(new Column(3, 0));
        }
        if (results.get(forces.size()).x().length < grid.count()) {
            results.set(forces.size(), new Column(3, 2 * Integer.highestOneBit(grid.count())));
        }
        ColumnMath.fill(results.get(forces.size()), 0, grid.count(), 0);
        seconds[forces.size()] = span;
        forces.add(force);
    }

    /**
     * Sorts the added particles into the grid, given the largest range of any force. Returns the number of jobs for
     * {@link #runJob}.
     */
    public int sort(float range) {
        grid.sort(range);
        return Math.ceilDiv(grid.count(), PARTICLES_PER_JOB);
    }

    /** Runs one job. Different jobs may run at once, each with its own worker index. */
    public void runJob(int job, int worker) {
        Neighbors neighbors = neighborsByWorker[worker];
        for (int request = 0; request < forces.size(); request++) {
            NeighborForce force = forces.get(request);
            for (int slot = job * PARTICLES_PER_JOB;
                    slot < Math.min((job + 1) * PARTICLES_PER_JOB, grid.count());
                    slot++) {
                grid.find(slot, force.range(), neighbors);
                if (neighbors.count > 0) {
                    force.accumulate(neighbors, seconds[request], results.get(request), grid.indexAt(slot));
                }
            }
        }
    }

    /** Copies a requested force's results for a range of particles, in the order in which they were added. */
    public void read(NeighborForce force, float span, int first, Column acceleration, int start, int end) {
        for (int request = 0; request < forces.size(); request++) {
            if (forces.get(request).equals(force) && seconds[request] == span) {
                ColumnMath.copy(results.get(request), first, acceleration, start, end - start);
            }
        }
    }

    /** Adds the impulse that new particles get from the particles of the previous step. */
    public void addImpulse(NeighborForce force, int[] ids, Bodies spawned, Column acceleration) {
        Neighbors neighbors = neighborsByWorker[0];
        for (int i = spawned.start(); i < spawned.end(); i++) {
            ColumnMath.get(spawned.position(), i, neighbors.position);
            ColumnMath.get(spawned.velocity(), i, neighbors.velocity);
            grid.findAround(ids[i], force.range(), neighbors);
            if (neighbors.count > 0) {
                force.accumulate(neighbors, spawned.step(), acceleration, i);
            }
        }
    }
}
