package mote.simulation.dialect.mote;

import mote.base.state.SimulationState;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.gpu.SpawnBatch;
import mote.simulation.particle.SimulationContext;

/** Records the scheduled spawns of a GPU emitter, for the spawn shader to carry out as a {@link CpuSpawner} would. */
final class GpuSpawnRecorder implements SimulationState {
    private static final float[] UNTURNED = {0, 0, 0, 1};

    private final SimulationContext context;
    private final SpawnBatch batch = new SpawnBatch();

    GpuSpawnRecorder(SimulationContext context) {
        this.context = context;
    }

    void enter(EmitterInstance instance, SpawnSchedule schedule, GpuSpawnLog spawnLog, long step) {
        long fitting = Math.min(schedule.total(), instance.store.capacity());
        long skipped = schedule.total() - fitting;
        batch.total = context.swarming.take(fitting);
        batch.ordinal = 0;
        batch.step = step;
        instance.births += (int) skipped;
        instance.particles += batch.total;
        describe(instance);
        for (int index = 0; batch.ordinal < batch.total; index++) {
            SpawnSchedule.Group group = schedule.group(index);
            if (skipped < group.count) {
                batch.skipped = (int) skipped;
                batch.count = (int) Math.min(group.count - skipped, batch.total - batch.ordinal);
                batch.births = instance.births;
                batch.moment = group.moment;
                batch.spacing = group.momentSpacing;
                batch.progress = group.progress;
                batch.progressSpacing = group.progressSpacing;
                spawnLog.add(batch);
                batch.ordinal += batch.count;
                instance.births += batch.count;
            }
            skipped = Math.max(skipped - group.count, 0);
        }
    }

    private void describe(EmitterInstance instance) {
        Emitter.Inheritance inheritance = instance.store.emitter.source().motionStateInheritance();
        EmitterLaunch.TimeRange timing = instance.launch.source().timeRange();
        boolean placed = instance.placesParticles();
        float[] pose = batch.pose;
        for (int component = 0; component < 3; component++) {
            pose[SpawnBatch.FROM + component] = placed ? instance.lastPlace[component] : 0;
            pose[SpawnBatch.MOVED + component] = placed ? instance.moved(component) : 0;
            pose[SpawnBatch.VELOCITY + component] = instance.passedVelocity(component, context);
            pose[SpawnBatch.SPIN + component] = instance.body.spin[component] * inheritance.angularVelocityFactor();
            pose[SpawnBatch.TINT + component] = instance.tint[component];
            pose[SpawnBatch.GROWTH + component] = instance.growth[component];
        }
        System.arraycopy(placed ? instance.lastRotation : UNTURNED, 0, pose, SpawnBatch.FROM_TURN, 4);
        System.arraycopy(placed ? instance.animatedTransform.turn : UNTURNED, 0, pose, SpawnBatch.TO_TURN, 4);
        pose[SpawnBatch.SIZE] = placed ? instance.animatedTransform.size : 1;
        pose[SpawnBatch.MOVING] = instance.movingShare(context);
        pose[SpawnBatch.ROUND] = timing.loop() ? (float) timing.round() : 0;
        batch.row = instance.row;
        batch.seed = instance.seed;
        batch.emitterAge = instance.ageInRound();
    }
}
