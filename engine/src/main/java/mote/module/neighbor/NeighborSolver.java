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
 * Works out the forces between one store's particles, from how they all stood when the step began. It goes through them
 * cell by cell, since in order of birth nearly every look at a neighbour would miss the cache.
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

    /** Starts a step, with room for some particles. */
    public void clear(int room) {
        grid.clear(room);
        forces.clear();
    }

    public void add(int[] ids, Column positions, Column velocities, int length) {
        grid.add(ids, positions, velocities, length);
    }

    /** Asks for a force over some seconds to be worked out by the jobs. */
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
     * Call it after adding, with the greatest reach of any force. Returns how many jobs there are to {@link #work} on.
     */
    public int sort(float reach) {
        grid.sort(reach);
        return Math.ceilDiv(grid.count(), PARTICLES_IN_A_JOB);
    }

    /** Threads may do different jobs at once, each under its own hand. */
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

    /** Copies what was wanted, for some particles from the one that was added at an index on. */
    public void read(NeighborForce force, float span, int first, int count, Column acceleration) {
        for (int which = 0; which < forces.size(); which++) {
            if (forces.get(which).equals(force) && seconds[which] == span) {
                ColumnMath.copy(results.get(which), first, acceleration, 0, count);
            }
        }
    }

    /** Adds the kick that newborns get from those who were there in the last step. */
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
