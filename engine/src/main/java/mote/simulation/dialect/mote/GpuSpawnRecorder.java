package mote.simulation.dialect.mote;

import mote.base.math.MatrixMath;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.gpu.SpawnBatch;
import mote.simulation.particle.Deformation;
import mote.simulation.particle.PlaybackMotion;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.Transform;

/** Records the scheduled spawns of a GPU emitter, for the spawn shader to carry out as a {@link CpuSpawner} would. */
final class GpuSpawnRecorder {
    private static final Transform IDENTITY = new Transform();

    private final SpawnBatch batch = new SpawnBatch();

    void record(EmitterInstance instance, SpawnSchedule schedule, GpuSpawnLog spawnLog) {
        SimulationContext context = instance.store.context;
        long fitting = Math.min(schedule.total(), instance.store.capacity());
        long skipped = schedule.total() - fitting;
        batch.total = context.system.gpuParticles.take(fitting);
        batch.ordinal = 0;
        batch.step = context.steps() - context.prewarmLag;
        instance.spawnCount += (int) skipped;
        instance.addParticles(batch.total);
        writeEmitterState(instance);
        writePlacement(instance);
        for (int index = 0; batch.ordinal < batch.total; index++) {
            SpawnSchedule.Group group = schedule.group(index);
            if (skipped < group.count) {
                batch.skipped = (int) skipped;
                batch.count = (int) Math.min(group.count - skipped, batch.total - batch.ordinal);
                batch.spawnedBefore = instance.spawnCount;
                batch.time = group.time;
                batch.spacing = group.timeSpacing;
                batch.progress = group.progress;
                batch.progressSpacing = group.progressSpacing;
                spawnLog.add(batch);
                batch.ordinal += batch.count;
                instance.spawnCount += batch.count;
            }
            skipped = Math.max(skipped - group.count, 0);
        }
    }

    private void writeEmitterState(EmitterInstance instance) {
        EmitterMotion motion = instance.motion();
        Emitter.Inheritance inheritance = instance.store.emitter.source().motionStateInheritance();
        EmitterLaunch.TimeRange timing = instance.launch.source().timeRange();
        boolean placed = instance.transformsParticles();
        // Those that do not start at their emitter start at their effect.
        Transform unplaced = instance.store.isLocal() ? IDENTITY : instance.effectTransform();
        float[] state = batch.emitterState;
        for (int component = 0; component < 3; component++) {
            state[SpawnBatch.FROM + component] = placed ? motion.lastPosition[component] : unplaced.position[component];
            state[SpawnBatch.MOVED + component] = placed ? motion.moved(component) : 0;
            state[SpawnBatch.VELOCITY + component] = motion.inheritedVelocity(component);
            state[SpawnBatch.SPIN + component] = motion.body.spin[component] * inheritance.angularVelocityFactor();
            state[SpawnBatch.TINT + component] = motion.tint[component];
            state[SpawnBatch.INHERITED_SCALE + component] = motion.inheritedScale[component];
        }
        System.arraycopy(placed ? motion.lastRotation : unplaced.rotation, 0, state, SpawnBatch.FROM_ROTATION, 4);
        System.arraycopy(placed ? motion.transform.rotation : unplaced.rotation, 0, state, SpawnBatch.TO_ROTATION, 4);
        state[SpawnBatch.SCALE] = placed ? motion.transform.scale : unplaced.scale;
        state[SpawnBatch.MOVING] = motion.movingFraction();
        state[SpawnBatch.CYCLE_LENGTH] = instance.loops() ? (float) timing.cycleLength() : 0;
        batch.row = instance.row;
        batch.seed = instance.seed;
        batch.emitterAge = instance.ageInCycle();
    }

    /**
     * Local-space particles are spared what they do not need, so that their batches merge however their effect moves.
     */
    private void writePlacement(EmitterInstance instance) {
        boolean isLocal = instance.store.isLocal();
        boolean isNeeded = !isLocal || instance.store.sharedSpaces == null;
        PlaybackMotion motion = instance.store.motion;
        Deformation deformation = isNeeded ? motion.deformation() : Deformation.NONE;
        float[] state = batch.emitterState;
        MatrixMath.getColumns(deformation.toWorld(), state, SpawnBatch.DEFORMATION);
        state[SpawnBatch.IS_LOCAL] = isLocal ? 1 : 0;
        state[SpawnBatch.IS_DEFORMED] = deformation.isNone() ? 0 : 1;
        (isNeeded ? GpuSpaceTable.placementOf(instance) : IDENTITY).get(state, SpawnBatch.PLACEMENT);
        System.arraycopy((isLocal ? IDENTITY : motion.transform).rotation, 0, state, SpawnBatch.INSTANCE_ROTATION, 4);
    }
}
