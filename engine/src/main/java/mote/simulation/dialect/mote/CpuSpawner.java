package mote.simulation.dialect.mote;

import java.util.Arrays;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.base.math.Quaternions;
import mote.model.project.Emitter;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SimulationContext;
import mote.spi.Column;

/** Spawns a schedule's particles into their store, each where its emitter was at its spawn time. */
final class CpuSpawner extends SeededSpawnContext {
    private final ParticleUpdater updater;
    private final TriggerDispatcher triggerDispatcher;

    private final float[] moment = new float[ParticleBlock.SIZE];
    private final float[] progress = new float[ParticleBlock.SIZE];
    private final Column frame = new Column(4, 1);
    private final float[] turn = new float[4];
    private final float[] passed = new float[3];
    private final float[] own = new float[4];

    private int group;
    private long inGroup;

    CpuSpawner(SimulationContext context, ParticleUpdater updater, TriggerDispatcher triggerDispatcher) {
        super(context);
        this.updater = updater;
        this.triggerDispatcher = triggerDispatcher;
    }

    void deliver(EmitterInstance instance, SpawnSchedule schedule) {
        ParticleStore store = instance.store;
        // If more are spawned than the store holds, the earliest would be removed before they were seen.
        long fitting = Math.min(schedule.total(), store.capacity());
        int spawnCount = context().particles.take(fitting);
        group = 0;
        inGroup = schedule.total() - fitting;
        instance.births += (int) inGroup;
        instance.particles += spawnCount;
        if (spawnCount > 0 && !store.pool.storesGuise() && instance.altersGuise()) {
            store.storeGuise();
            store.repaint();
        }
        for (int born = 0; born < spawnCount; born += end() - start()) {
            ParticleBlock block = store.pool.blockWithRoom(spawnCount - born);
            int start = block.count();
            int end = start + store.pool.grow(spawnCount - born);
            name(instance, schedule, block, start, end);
            store.lendEasel(block);
            generate(store.emitter.spawner(), block, start, end, born, spawnCount);
            settle(instance, block, start, end);
            if (!block.spins() && spins()) {
                store.storeGuise();
            }
            keepSpin(store.pool, block);
            block.keepLook(start, end);
            updater.kick(store, block, start, end);
            enrol(instance, block, start, end);
        }
    }

    /** Gives each particle its id, its seed and its spawn time. */
    private void name(EmitterInstance instance, SpawnSchedule schedule, ParticleBlock block, int start, int end) {
        takeSeeds(instance.store.emitter, block);
        for (int i = start; i < end; i++, inGroup++) {
            while (inGroup >= schedule.group(group).count) {
                inGroup -= schedule.group(group++).count;
            }
            SpawnSchedule.Group births = schedule.group(group);
            moment[i] = FloatMath.saturate((float) births.moment + (float) inGroup * (float) births.momentSpacing);
            progress[i] = births.progress + (float) inGroup * births.progressSpacing;
            block.clearFor(i, instance.store.nextId++, instance.row, Hashes.fold(instance.seed, instance.births++));
        }
    }

    /** Transforms new particles from the emitter's space to their simulation space. */
    private void settle(EmitterInstance instance, ParticleBlock block, int start, int end) {
        Emitter emitter = instance.store.emitter.source();
        boolean placed = instance.placesParticles();
        boolean turnsParticle = emitter.renderConfiguration().turnsWithEmitter()
                || (emitter.trailConfiguration() != null
                        && emitter.trailConfiguration().blade() != null);
        boolean oriented = placed
                && !(instance.animatedTransform.isUpright()
                        && Arrays.equals(instance.lastRotation, instance.animatedTransform.turn));
        // A derived rotation is not needed until the particle is drawn.
        boolean stored = instance.store.pool.storesGuise();
        for (int i = start; (stored || oriented) && i < end; i++) {
            Quaternions.fromEuler(block.rotation(), i);
            if (oriented) {
                orient(instance, block, i, turnsParticle);
            }
        }
        float moving = instance.movingShare(context());
        for (int component = 0; component < 3; component++) {
            float[] position = block.position().lane(component);
            float moved = instance.moved(component);
            for (int i = start; placed && i < end; i++) {
                position[i] += instance.lastPlace[component] + moved * FloatMath.saturate(1 - (1 - moment[i]) / moving);
            }
            passed[component] = instance.passedVelocity(component, context());
            float[] color = block.color().lane(component);
            float[] scale = block.scale().lane(component);
            for (int i = start; i < end; i++) {
                color[i] *= instance.tint[component];
                scale[i] *= instance.growth[component];
            }
        }
        ColumnMath.addToAll(block.velocity(), passed, 1, start, end);
        ColumnMath.addToAll(
                spin(), instance.body.spin, emitter.motionStateInheritance().angularVelocityFactor(), start, end);
    }

    /** A billboard's rotation is its roll on the screen, which rotating the emitter should not change. */
    private void orient(EmitterInstance instance, ParticleBlock block, int index, boolean turnsParticle) {
        Quaternions.mix(instance.lastRotation, instance.animatedTransform.turn, moment[index], true, frame, 0);
        ColumnMath.get(frame, 0, turn);
        Quaternions.rotate(turn, block.position(), index);
        Quaternions.rotate(turn, block.velocity(), index);
        for (int component = 0; component < 3; component++) {
            block.position().lane(component)[index] *= instance.animatedTransform.size;
            block.velocity().lane(component)[index] *= instance.animatedTransform.size;
            block.scale().lane(component)[index] *= instance.animatedTransform.size;
        }
        if (turnsParticle) {
            ColumnMath.get(block.rotation(), index, own);
            Quaternions.prepend(turn, own);
            ColumnMath.set(block.rotation(), index, own);
        }
    }

    private void enrol(EmitterInstance instance, ParticleBlock block, int start, int end) {
        ParticleStore store = instance.store;
        for (int i = start; i < end; i++) {
            block.age()[i] = -moment[i] * step();
            block.birth().x()[i] = updater.time() - (1 - moment[i]) * step();
            triggerDispatcher.born(instance, block, i);
        }
        store.paths.beginTrails(store.emitter, block, start, end);
    }

    @Override
    public float time() {
        return updater.time();
    }

    @Override
    public float emitterProgress(int index) {
        return progress[index];
    }
}
