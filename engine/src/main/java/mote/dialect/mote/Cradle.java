package mote.dialect.mote;

import java.util.List;
import mote.math.Columns;
import mote.math.Floats;
import mote.math.Hashes;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Nursery;
import mote.particle.Surroundings;
import mote.project.Emitter;
import mote.project.Trail;
import mote.random.HashDice;
import mote.random.StreamKey;
import mote.spi.Column;
import mote.spi.Dice;

/** Brings an agenda's births into their store, each where its emitter was at its moment. */
final class Cradle extends Nursery {
    private final Flight flight;
    private final Events events;
    private final HashDice hashDice = new HashDice();
    private final float[] moment = new float[Block.SIZE];
    private final float[] progress = new float[Block.SIZE];
    private final Column frame = new Column(4, 1);
    private final float[] turn = new float[4];
    private final float[] own = new float[4];
    private List<StreamKey> streams = List.of();
    private int[] seeds = {};

    private int group;
    private long inGroup;

    Cradle(Surroundings surroundings, Flight flight, Events events) {
        super(surroundings);
        this.flight = flight;
        this.events = events;
    }

    void deliver(Spout spout, Agenda agenda) {
        Store store = spout.store;
        // Of more births than the store holds, the earliest would be gone before they were seen.
        long fitting = Math.min(agenda.total(), store.capacity());
        int births = surroundings().particles.take(fitting);
        group = 0;
        inGroup = agenda.total() - fitting;
        spout.births += (int) inGroup;
        spout.particles += births;
        streams = store.emitter.needs().streams();
        for (int born = 0; born < births; born += end() - start()) {
            Block block = store.pool.blockWithRoom();
            int start = block.count();
            int end = start + store.pool.grow(births - born);
            name(spout, agenda, block, start, end);
            generate(store.emitter.spawning(), block, start, end, born, births);
            for (int i = start; i < end; i++) {
                settle(spout, block, i);
            }
            keepSpin(store.pool, block);
            block.keepLook(start, end);
            flight.kick(store, block, start, end);
            enrol(spout, block, start, end);
        }
    }

    /** Gives each its id, its seed and its moment. */
    private void name(Spout spout, Agenda agenda, Block block, int start, int end) {
        seeds = block.seed();
        for (int i = start; i < end; i++, inGroup++) {
            while (inGroup >= agenda.group(group).count) {
                inGroup -= agenda.group(group++).count;
            }
            Agenda.Group births = agenda.group(group);
            moment[i] = Floats.saturate((float) births.moment + (float) inGroup * (float) births.momentSpacing);
            progress[i] = births.progress + (float) inGroup * births.progressSpacing;
            block.clearFor(i, spout.store.nextId++, spout.row, Hashes.fold(spout.seed, spout.births++));
        }
    }

    /** From the emitter's space to the one that the particle will live in. */
    private void settle(Spout spout, Block block, int index) {
        Emitter emitter = spout.store.emitter.source();
        Emitter.Inheritance inheritance = emitter.motionStateInheritance();
        Quaternions.fromEuler(block.rotation(), index);
        boolean placed = spout.placesParticles();
        if (placed) {
            orient(
                    spout,
                    block,
                    index,
                    emitter.renderConfiguration().isSolid()
                            || (emitter.trailConfiguration() != null
                                    && emitter.trailConfiguration().blade() != null));
        }
        float along = Floats.saturate(1 - (1 - moment[index]) / spout.movingShare(surroundings()));
        for (int lane = 0; lane < 3; lane++) {
            block.position().lane(lane)[index] += placed ? spout.lastPlace[lane] + spout.moved(lane) * along : 0;
            block.velocity().lane(lane)[index] += spout.passedVelocity(lane, surroundings());
            spin().lane(lane)[index] += spout.body.spin[lane] * inheritance.angularVelocityFactor();
            block.color().lane(lane)[index] *= spout.tint[lane];
            block.scale().lane(lane)[index] *= spout.growth[lane];
        }
    }

    /** A billboard's rotation is its roll on the screen, which turning the emitter should leave alone. */
    private void orient(Spout spout, Block block, int index, boolean turnsParticle) {
        Quaternions.mix(spout.lastRotation, spout.stance.turn, moment[index], true, frame, 0);
        Columns.get(frame, 0, turn);
        Quaternions.rotate(turn, block.position(), index);
        Quaternions.rotate(turn, block.velocity(), index);
        for (int lane = 0; lane < 3; lane++) {
            block.position().lane(lane)[index] *= spout.stance.size;
            block.velocity().lane(lane)[index] *= spout.stance.size;
            block.scale().lane(lane)[index] *= spout.stance.size;
        }
        if (turnsParticle) {
            Columns.get(block.rotation(), index, own);
            Quaternions.prepend(turn, own);
            Columns.set(block.rotation(), index, own);
        }
    }

    private void enrol(Spout spout, Block block, int start, int end) {
        Store store = spout.store;
        for (int i = start; i < end; i++) {
            block.age()[i] = -moment[i] * step();
            block.birth().x()[i] = flight.time() - (1 - moment[i]) * step();
            events.born(spout, block, i);
        }
        Trail trail = store.emitter.source().trailConfiguration();
        if (trail != null && store.trails != null) {
            store.trails.begin(store.emitter.index(), trail, block, start, end);
        }
    }

    @Override
    public Dice dice(int stream, int index) {
        return hashDice.keyed(Hashes.fold(seeds[index], streams.get(stream).salt()));
    }

    @Override
    public float time() {
        return flight.time();
    }

    @Override
    public float emitterProgress(int index) {
        return progress[index];
    }
}
