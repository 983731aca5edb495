package mote.dialect.mote;

import mote.compile.CompiledEmitter;
import mote.compile.CompiledLaunch;
import mote.math.Columns;
import mote.math.Hashes;
import mote.particle.Block;
import mote.particle.Body;
import mote.particle.Crew;
import mote.particle.Rows;
import mote.particle.Surroundings;
import mote.particle.Witness;
import mote.spi.Column;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/** Fires the triggers of particles, and accounts for those that go. */
final class Events implements SimulationState {
    /** An interval far shorter than the step would otherwise start emitters without limit. */
    private static final int MOST_FIRINGS_IN_A_STEP = 16;

    /** What starts a child, of either dialect. */
    interface Starter {
        void start(CompiledLaunch launch, Spout parent, Body particle, int particleId, int seed);
    }

    private final Surroundings surroundings;
    private final Rows<Spout> spouts;
    private final Starter starter;
    private final Body particle = new Body();

    Events(Surroundings surroundings, Rows<Spout> spouts, Starter starter) {
        this.surroundings = surroundings;
        this.spouts = spouts;
        this.starter = starter;
    }

    void born(Spout spout, Block block, int index) {
        CompiledLaunch launch = spout.store.emitter.children().onBirth();
        if (launch != null) {
            spout.store.load(block, index, particle);
            placeAt(spout, block.position(), index);
            fire(launch, spout, block, index, 0);
        }
    }

    /** Goes through a store that has just advanced: triggers, then the dead, then the oldest if there are too many. */
    void settle(Store store, Crew crew) {
        store.wipeEasel();
        boolean periodic = store.emitter.children().periodic() != null;
        int dead = 0;
        for (int b = 0; b < store.pool.blocks().size(); b++) {
            Block block = store.pool.blocks().get(b);
            for (int i = periodic ? 0 : block.nextFated(0);
                    i < block.count();
                    i = periodic ? i + 1 : block.nextFated(i + 1)) {
                dead += settle(store, block, i) ? 1 : 0;
            }
        }
        long excess = store.pool.size() - dead - store.capacity();
        for (int b = 0; excess > 0; b++) {
            Block block = store.pool.blocks().get(b);
            for (int i = 0; i < block.count() && excess > 0; i++) {
                if (block.fate()[i] == 0) {
                    block.fate()[i] = Block.DEAD;
                    bury(spouts.get(block.row()[i]));
                    excess--;
                }
            }
        }
        store.pool.removeDeadInOrder(crew);
        store.wipeEasel();
    }

    /** True if the particle is dead. */
    private boolean settle(Store store, Block block, int index) {
        Spout spout = spouts.get(block.row()[index]);
        CompiledEmitter.Children children = store.emitter.children();

        float age = block.age()[index];
        if (children.periodic() != null && children.interval() > 0) {
            long due = (long) (Math.min(age, block.lifetime().x()[index]) / children.interval());
            long done = (long) block.firings()[index];
            block.firings()[index] = (float) due;
            for (long firing = Math.max(done, due - MOST_FIRINGS_IN_A_STEP); firing < due; firing++) {
                store.load(block, index, particle);
                fire(children.periodic(), spout, block, index, (int) firing);
            }
        }
        if ((block.fate()[index] & Block.STRUCK) != 0) {
            store.load(block, index, particle);
            placeAt(spout, block.contact(), index);
            tell(surroundings.collisions, spout);
            fire(children.onCollision(), spout, block, index, Float.floatToRawIntBits(age));
        }
        if ((block.fate()[index] & Block.ARRIVED) != 0 && children.onArrival() != null) {
            store.load(block, index, particle);
            fire(children.onArrival(), spout, block, index, 0);
        }
        block.fate()[index] &= Block.DEAD;
        if (block.fate()[index] == 0) {
            return false;
        }
        if (children.onDeath() != null || surroundings.deaths != null) {
            store.load(block, index, particle);
            tell(surroundings.deaths, spout);
            fire(children.onDeath(), spout, block, index, 0);
        }
        bury(spout);
        return true;
    }

    /** Shows the loaded particle at a point of its own space. */
    private void placeAt(Spout spout, Column points, int index) {
        Columns.get(points, index, particle.shown);
        if (spout.store.isLocal()) {
            spout.stance.carry(particle.shown);
        }
    }

    /** What happens while prewarming lies in the past, and is no news. */
    private void tell(@Nullable Witness witness, Spout spout) {
        if (witness != null && !spout.warming) {
            witness.saw(spout, particle);
        }
    }

    /** The occasion tells apart the firings of one particle's trigger. */
    private void fire(@Nullable CompiledLaunch launch, Spout spout, Block block, int index, int occasion) {
        if (launch == null) {
            return;
        }
        int seed = Hashes.fold(Hashes.fold(block.seed()[index], launch.identity()), occasion);
        if (spout.mayTrigger()
                && Hashes.fraction(Hashes.mix32(seed))
                        < launch.source().handover().probability()) {
            starter.start(launch, spout, particle, block.id()[index], seed);
        }
    }

    private void bury(Spout spout) {
        spout.particles--;
        surroundings.particles.giveBack(1);
    }
}
