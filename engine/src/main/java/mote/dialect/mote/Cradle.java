package mote.dialect.mote;

import java.util.Arrays;
import mote.math.Columns;
import mote.math.Floats;
import mote.math.Hashes;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Surroundings;
import mote.project.Emitter;
import mote.spi.Column;

/** Brings an agenda's births into their store, each where its emitter was at its moment. */
final class Cradle extends Seeded {
    private final Flight flight;
    private final Events events;

    private final float[] moment = new float[Block.SIZE];
    private final float[] progress = new float[Block.SIZE];
    private final Column frame = new Column(4, 1);
    private final float[] turn = new float[4];
    private final float[] passed = new float[3];
    private final float[] own = new float[4];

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
        if (births > 0 && !store.pool.storesGuise() && spout.altersGuise()) {
            store.storeGuise();
            store.repaint();
        }
        for (int born = 0; born < births; born += end() - start()) {
            Block block = store.pool.blockWithRoom(births - born);
            int start = block.count();
            int end = start + store.pool.grow(births - born);
            name(spout, agenda, block, start, end);
            store.lendEasel(block);
            generate(store.emitter.spawning(), block, start, end, born, births);
            settle(spout, block, start, end);
            if (!block.spins() && spins()) {
                store.storeGuise();
            }
            keepSpin(store.pool, block);
            block.keepLook(start, end);
            flight.kick(store, block, start, end);
            enrol(spout, block, start, end);
        }
    }

    /** Gives each its id, its seed and its moment. */
    private void name(Spout spout, Agenda agenda, Block block, int start, int end) {
        takeSeeds(spout.store.emitter, block);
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
    private void settle(Spout spout, Block block, int start, int end) {
        Emitter emitter = spout.store.emitter.source();
        boolean placed = spout.placesParticles();
        boolean turnsParticle = emitter.renderConfiguration().turnsWithEmitter()
                || (emitter.trailConfiguration() != null
                        && emitter.trailConfiguration().blade() != null);
        boolean oriented =
                placed && !(spout.stance.isUpright() && Arrays.equals(spout.lastRotation, spout.stance.turn));
        // An easel has no use for the rotation until the particle is drawn.
        boolean stored = spout.store.pool.storesGuise();
        for (int i = start; (stored || oriented) && i < end; i++) {
            Quaternions.fromEuler(block.rotation(), i);
            if (oriented) {
                orient(spout, block, i, turnsParticle);
            }
        }
        float moving = spout.movingShare(surroundings());
        for (int lane = 0; lane < 3; lane++) {
            float[] position = block.position().lane(lane);
            float moved = spout.moved(lane);
            for (int i = start; placed && i < end; i++) {
                position[i] += spout.lastPlace[lane] + moved * Floats.saturate(1 - (1 - moment[i]) / moving);
            }
            passed[lane] = spout.passedVelocity(lane, surroundings());
            float[] color = block.color().lane(lane);
            float[] scale = block.scale().lane(lane);
            for (int i = start; i < end; i++) {
                color[i] *= spout.tint[lane];
                scale[i] *= spout.growth[lane];
            }
        }
        Columns.addToAll(block.velocity(), passed, 1, start, end);
        Columns.addToAll(
                spin(), spout.body.spin, emitter.motionStateInheritance().angularVelocityFactor(), start, end);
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
        store.wakes.beginTrails(store.emitter, block, start, end);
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
