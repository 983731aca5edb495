package mote.simulation.dialect.mote;

import java.util.Objects;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.base.math.Quaternions;
import mote.model.project.Emitter;
import mote.module.generator.OncePerCycle;
import mote.module.shape.random.SurfaceQuery;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.spi.Column;
import mote.spi.Generator;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Spawns a schedule's particles into their store, each where its emitter was at its spawn time. */
final class CpuSpawner extends SeededSpawnContext implements SurfaceQuery, OncePerCycle.CycleRandom {
    private final ParticleUpdater updater;
    private final TriggerDispatcher triggerDispatcher;

    private final float[] stepFraction = new float[ParticleBlock.SIZE];
    private final float[] progress = new float[ParticleBlock.SIZE];
    private final float[] cycleStart = new float[ParticleBlock.SIZE];
    private final int[] cycleSeeds = new int[ParticleBlock.SIZE];
    private final Column blendedRotation = new Column(4, 1);
    private final float[] emitterRotation = new float[4];
    private final float[] inheritedVelocity = new float[3];
    private final float[] particleRotation = new float[4];

    private final SurfacePicker surfacePicker = new SurfacePicker();

    private @Nullable EmitterInstance spawning;
    private int group;
    private long indexInGroup;

    CpuSpawner(ParticleUpdater updater, TriggerDispatcher triggerDispatcher) {
        this.updater = updater;
        this.triggerDispatcher = triggerDispatcher;
    }

    void spawn(EmitterInstance instance, SpawnSchedule schedule) {
        if (schedule.total() == 0) {
            return;
        }
        spawning = instance;
        ParticleStore store = instance.store;
        // If more are spawned than the store holds, the earliest would be removed before they were seen.
        long fitting = Math.min(schedule.total(), store.capacity());
        int spawnCount = store.context.system.particles.take(fitting);
        group = 0;
        indexInGroup = schedule.total() - fitting;
        instance.spawnCount += (int) indexInGroup;
        instance.addParticles(spawnCount);
        if (spawnCount > 0
                && store.visuals.areDerivedFromSeeds()
                && instance.motion().altersVisuals()) {
            store.visuals.storeSpawnVisuals();
        }
        if (spawnCount > 0
                && isOriented(instance)
                && store.emitter.source().renderConfiguration().hasSpriteAxis()) {
            store.pool.require(OptionalColumn.ORIENTATION);
        }
        for (int spawned = 0; spawned < spawnCount; spawned += end() - start()) {
            ParticleBlock block = store.pool.blockWithRoom(spawnCount - spawned);
            int start = block.end();
            int end = start + store.pool.grow(spawnCount - spawned);
            assignIds(instance, schedule, block, start, end);
            store.visuals.invalidate();
            generate(store.emitter.spawner(), block, start, end, spawned, spawnCount);
            transform(instance, block, start, end);
            if (!block.spins() && spins()) {
                addSpinColumn(store, block);
            }
            storeSpin(block);
            finish(instance, block, start(), end());
        }
    }

    /** That may move the block, and the range then follows it. */
    private void addSpinColumn(ParticleStore store, ParticleBlock block) {
        store.visuals.storeSpawnVisuals();
        store.pool.require(OptionalColumn.SPIN);
        int count = end() - start();
        int start = block.end() - count;
        ColumnMath.copy(spin(), start(), spin(), start, count);
        System.arraycopy(stepFraction, start(), stepFraction, start, count);
        setRange(start, block.end());
    }

    private void finish(EmitterInstance instance, ParticleBlock block, int start, int end) {
        block.saveInitialVisuals(start, end);
        if (block.canHold()) {
            System.arraycopy(block.lifetime().x(), start, block.unheldLifetime(), start, end - start);
        }
        updater.applyImpulses(instance.store, block, start, end);
        register(instance, block, start, end);
    }

    /** Gives each particle its id, its seed and its spawn time. */
    private void assignIds(EmitterInstance instance, SpawnSchedule schedule, ParticleBlock block, int start, int end) {
        useSeedsOf(instance.store, block);
        for (int i = start; i < end; i++, indexInGroup++) {
            while (indexInGroup >= schedule.group(group).count) {
                indexInGroup -= schedule.group(group++).count;
            }
            SpawnSchedule.Group spawnGroup = schedule.group(group);
            stepFraction[i] =
                    FloatMath.saturate((float) spawnGroup.time + (float) indexInGroup * (float) spawnGroup.timeSpacing);
            progress[i] = spawnGroup.progress + (float) indexInGroup * spawnGroup.progressSpacing;
            cycleStart[i] = spawnGroup.cycleStart;
            block.initialize(
                    i, instance.store.nextId++, instance.row, Hashes.combine(instance.seed, instance.spawnCount++));
        }
    }

    /** Transforms new particles from the emitter's space to their simulation space. */
    private void transform(EmitterInstance instance, ParticleBlock block, int start, int end) {
        EmitterMotion motion = instance.motion();
        Emitter emitter = instance.store.emitter.source();
        boolean placed = instance.transformsParticles();
        boolean rotatesParticle = emitter.renderConfiguration().rotatesWithEmitter()
                || (emitter.trailConfiguration() != null
                        && emitter.trailConfiguration().blade() != null);
        // Those that do not start at their emitter start at their effect.
        boolean inEffect = !placed && !instance.store.isLocal();
        boolean oriented = isOriented(instance);
        boolean rolls = !instance.store.isLocal() && instance.store.rollsSprites();
        boolean stored = block.storesSpawnVisuals();
        for (int i = start; (stored || oriented) && i < end; i++) {
            if (stored) {
                Quaternions.fromEuler(block.rotation(), i);
            }
            if (oriented) {
                orient(instance, block, i, rotatesParticle);
            }
            if (rolls) {
                turn(instance.store.motion.transform.rotation, block, i);
            }
        }
        if (stored) {
            inheritVisuals(instance, block, start, end);
        }
        if (inEffect) {
            ColumnMath.addToAll(block.position(), instance.effectTransform().position, 1, start, end);
        }
        float moving = motion.movingFraction();
        for (int component = 0; component < 3; component++) {
            float[] position = block.position().lane(component);
            float moved = motion.moved(component);
            for (int i = start; placed && i < end; i++) {
                position[i] +=
                        motion.lastPosition[component] + moved * FloatMath.saturate(1 - (1 - stepFraction[i]) / moving);
            }
            inheritedVelocity[component] = motion.inheritedVelocity(component);
        }
        ColumnMath.addToAll(block.velocity(), inheritedVelocity, 1, start, end);
        ColumnMath.addToAll(
                spin(), motion.body.spin, emitter.motionStateInheritance().angularVelocityFactor(), start, end);
        if (rotatesParticle && !instance.store.isLocal()) {
            for (int i = start; i < end; i++) {
                Quaternions.rotate(instance.store.motion.transform.rotation, spin(), i);
            }
        }
    }

    /** Whether new particles are turned or scaled, by their emitter or else by their effect. */
    private static boolean isOriented(EmitterInstance instance) {
        EmitterMotion motion = instance.motion();
        return instance.transformsParticles()
                ? !(motion.transform.isTranslationOnly()
                        && FloatMath.haveSameBits(motion.lastRotation, motion.transform.rotation))
                : !instance.store.isLocal() && !instance.effectTransform().isTranslationOnly();
    }

    private static void inheritVisuals(EmitterInstance instance, ParticleBlock block, int start, int end) {
        for (int component = 0; component < 3; component++) {
            float[] color = block.spawnColor().lane(component);
            float[] scale = block.spawnScale().lane(component);
            for (int i = start; i < end; i++) {
                color[i] *= instance.motion().tint[component];
                scale[i] *= instance.motion().inheritedScale[component];
            }
        }
    }

    /** A billboard's rotation is its roll on the screen, which rotating the emitter should not change. */
    private void orient(EmitterInstance instance, ParticleBlock block, int index, boolean rotatesParticle) {
        EmitterMotion motion = instance.motion();
        if (instance.transformsParticles()) {
            Quaternions.mix(
                    motion.lastRotation, motion.transform.rotation, stepFraction[index], true, blendedRotation, 0);
            ColumnMath.get(blendedRotation, 0, emitterRotation);
        } else {
            System.arraycopy(instance.effectTransform().rotation, 0, emitterRotation, 0, 4);
        }
        float scale = instance.particleScale();
        Quaternions.rotate(emitterRotation, block.position(), index);
        Quaternions.rotate(emitterRotation, block.velocity(), index);
        for (int component = 0; component < 3; component++) {
            block.position().lane(component)[index] *= scale;
            block.velocity().lane(component)[index] *= scale;
        }
        for (int component = 0; scale != 1 && component < 3; component++) {
            block.spawnScale().lane(component)[index] *= scale;
        }
        if (instance.store.emitter.source().renderConfiguration().hasSpriteAxis()) {
            float sign = Math.copySign(1, emitterRotation[3]);
            block.orientation()
                    .set(index, sign * emitterRotation[0], sign * emitterRotation[1], sign * emitterRotation[2]);
        }
        if (rotatesParticle) {
            turn(emitterRotation, block, index);
        }
    }

    private void turn(float[] rotation, ParticleBlock block, int index) {
        ColumnMath.get(block.rotation(), index, particleRotation);
        Quaternions.prepend(rotation, particleRotation);
        ColumnMath.set(block.rotation(), index, particleRotation);
    }

    private void register(EmitterInstance instance, ParticleBlock block, int start, int end) {
        ParticleStore store = instance.store;
        for (int i = start; i < end; i++) {
            block.age()[i] = -stepFraction[i] * step();
            if (block.storesSpawnVisuals()) {
                block.spawnTime().x()[i] = time() - (1 - stepFraction[i]) * step();
            }
            triggerDispatcher.onSpawn(instance, block, i);
        }
        if (store.paths != null) {
            store.paths.beginTrails(store.emitter, block, start, end);
        }
    }

    @Override
    public float time() {
        return super.time() - context().prewarmLagSeconds();
    }

    @Override
    public float @Nullable [][] pickTriangle(float choice) {
        return surfacePicker.pick(Objects.requireNonNull(spawning), choice);
    }

    @Override
    public Vector3fc triangleNormal() {
        return surfacePicker.normal();
    }

    @Override
    public float emitterProgress(int index) {
        return progress[index];
    }

    @Override
    public void generateByCycle(Generator.Kernel kernel, Column values) {
        for (int i = start(); i < end(); i++) {
            // A particle's own seed combines the emitter's with a count, so this starts from another.
            cycleSeeds[i] =
                    Hashes.combine(~Objects.requireNonNull(spawning).seed, Float.floatToRawIntBits(cycleStart[i]));
        }
        generateFrom(cycleSeeds, kernel, values);
    }
}
