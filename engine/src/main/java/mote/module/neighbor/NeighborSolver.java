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
    private static final int PARTICLES_IN_A_JOB = 512;

    private final ParticleGrid grid = new ParticleGrid();
    private final Neighbors[] nearByHand;
    private final List<NeighborForce> forces = new ArrayList<>();
    private final List<Column> results = new ArrayList<>();
    private float[] seconds = {};

    public NeighborSolver(int hands) {
        nearByHand = Stream.generate(Neighbors::new).limit(hands).toArray(Neighbors[]::new);
    }

    /** Starts a step, with capacity for a number of particles. */
    public void clear(int room) {
        grid.clear(room);
        forces.clear();
    }

    public void add(int[] ids, Column positions, Column velocities, int length) {
        grid.add(ids, positions, velocities, length);
    }

    /** Requests that the jobs compute a force over some seconds. */
    public void want(NeighborForce force, float span) {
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
     * {@link #work}.
     */
    public int sort(float reach) {
        grid.sort(reach);
        return Math.ceilDiv(grid.count(), PARTICLES_IN_A_JOB);
    }

    /** Runs one job. Different jobs may run at once, each with its own worker index. */
    public void work(int job, int hand) {
        Neighbors near = nearByHand[hand];
        for (int which = 0; which < forces.size(); which++) {
            NeighborForce force = forces.get(which);
            for (int slot = job * PARTICLES_IN_A_JOB;
                    slot < Math.min((job + 1) * PARTICLES_IN_A_JOB, grid.count());
                    slot++) {
                grid.find(slot, force.reach(), near);
                if (near.count > 0) {
                    force.react(near, seconds[which], results.get(which), grid.indexAt(slot));
                }
            }
        }
    }

    /** Copies a requested force's results for a range of particles, in the order in which they were added. */
    public void read(NeighborForce force, float span, int first, int count, Column acceleration) {
        for (int which = 0; which < forces.size(); which++) {
            if (forces.get(which).equals(force) && seconds[which] == span) {
                ColumnMath.copy(results.get(which), first, acceleration, 0, count);
            }
        }
    }

    /** Adds the impulse that new particles get from the particles of the previous step. */
    public void kick(NeighborForce force, int[] ids, Bodies newborns, Column acceleration) {
        Neighbors near = nearByHand[0];
        for (int i = newborns.start(); i < newborns.end(); i++) {
            ColumnMath.get(newborns.position(), i, near.place);
            ColumnMath.get(newborns.velocity(), i, near.velocity);
            grid.findAround(ids[i], force.reach(), near);
            if (near.count > 0) {
                force.react(near, newborns.step(), acceleration, i);
            }
        }
    }
}
