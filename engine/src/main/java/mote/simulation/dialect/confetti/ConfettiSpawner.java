package mote.simulation.dialect.confetti;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.model.project.Emitter;
import mote.model.project.Trail;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.particle.KernelContext;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.SpawnContext;
import mote.simulation.particle.Transform;
import mote.spi.Emission;

/** Spawns one step's particles of one emitter instance into their pool. */
final class ConfettiSpawner implements SimulationState {
    private final SimulationContext context;
    private final SpawnContext spawnContext;
    private final SpawnCounter spawnCounter;
    private final TriggerQueue.Handler triggers;
    private int nextId;

    ConfettiSpawner(SimulationContext context, TriggerQueue.Handler triggers) {
        this.context = context;
        this.triggers = triggers;
        spawnContext = new SpawnContext(context, context.confettiClock);
        spawnCounter = new SpawnCounter(context);
    }

    void spawn(ConfettiEmitterInstance instance) {
        int spawnCount = context.system.particles.take(instance.applyQuality(spawnCounter.count(instance)));
        instance.addParticles(spawnCount);
        ParticlePool pool = instance.pool.particles;
        spawnContext.useGenerators(instance.twisters);
        spawnContext.setProgress(spawnCounter.age() / spawnCounter.duration());
        for (int spawned = 0; spawned < spawnCount; spawned += spawnContext.end() - spawnContext.start()) {
            ParticleBlock block = pool.blockWithRoom();
            int start = block.count();
            int end = start + pool.grow(spawnCount - spawned);
            spawnContext.generate(instance.emitter.spawner(), block, start, end, spawned, spawnCount);
            inherit(instance, block, start, end);
            if (!block.spins() && spawnContext.spins()) {
                pool.require(OptionalColumn.SPIN);
            }
            spawnContext.storeSpin(block);
            block.saveInitialVisuals(start, end);
            register(instance, block, start, end);
        }
    }

    private void inherit(ConfettiEmitterInstance instance, ParticleBlock block, int start, int end) {
        Emitter.Inheritance inheritance = instance.emitter.source().motionStateInheritance();
        Transform transform = instance.playback.motion.transform;
        boolean inherits = inheritance.position();
        // A sub-emitter is at its parent particle, which is in world space already.
        boolean inWorld = instance.depth > 0;
        if (inWorld) {
            rotateAndScale(transform, block, start, end);
        }
        if (inherits) {
            ColumnMath.addToAll(block.position(), instance.body.shown, 1, start, end);
            ColumnMath.addToAll(block.rotation(), instance.body.rotation, 1, start, end);
        }
        ColumnMath.addToAll(block.velocity(), instance.body.velocity, inheritance.linearVelocityFactor(), start, end);
        ColumnMath.addToAll(spawnContext.spin(), instance.body.spin, inheritance.angularVelocityFactor(), start, end);
        if (!inWorld) {
            rotateAndScale(transform, block, start, end);
        }
        if (!inWorld || !inherits) {
            ColumnMath.addToAll(block.position(), transform.position, 1, start, end);
        }
    }

    private static void rotateAndScale(Transform transform, ParticleBlock block, int start, int end) {
        if (transform.isTranslationOnly()) {
            return;
        }
        for (int i = start; i < end; i++) {
            Quaternions.rotate(transform.rotation, block.position(), i);
            Quaternions.rotate(transform.rotation, block.velocity(), i);
        }
        ColumnMath.setScaled(block.position(), block.position(), transform.scale, start, end);
        ColumnMath.setScaled(block.velocity(), block.velocity(), transform.scale, start, end);
        ColumnMath.setScaled(block.scale(), block.scale(), transform.scale, start, end);
    }

    private void register(ConfettiEmitterInstance instance, ParticleBlock block, int start, int end) {
        CompiledLaunch onSpawn =
                instance.mayTrigger() ? instance.emitter.subEmitters().onSpawn() : null;
        for (int i = start; i < end; i++) {
            block.id()[i] = nextId++;
            block.row()[i] = instance.row;
            block.spawnTime().x()[i] = context.confettiClock.time();
            if (onSpawn != null) {
                triggers.fire(onSpawn, instance, block, i);
            }
        }
        Trail trail = instance.emitter.source().trailConfiguration();
        if (trail != null && instance.pool.trails != null) {
            instance.pool.trails.begin(instance.emitter.index(), trail, block, start, end);
        }
    }

    /**
     * An emitter instance as its emission pattern sees it. Only the number of particles matters, since all spawn at the
     * step's end.
     */
    private static final class SpawnCounter extends KernelContext implements Emission {
        private double[] memories = {};
        private long spawnCount;
        private float age;
        private float duration;
        private float distance;

        SpawnCounter(SimulationContext context) {
            super(context, context.confettiClock);
        }

        long count(ConfettiEmitterInstance instance) {
            memories = instance.memories;
            spawnCount = 0;
            age = time() - instance.startTime;
            duration = instance.endTime - instance.startTime;
            distance = FloatMath.length(instance.body.velocity[0], instance.body.velocity[1], instance.body.velocity[2])
                    * step();
            useGenerators(instance.twisters);
            instance.emitter.pattern().emit(this);
            return spawnCount;
        }

        @Override
        public float age() {
            return age;
        }

        @Override
        public float duration() {
            return duration;
        }

        @Override
        public float distance() {
            return distance;
        }

        @Override
        public double recall(int memory) {
            return memories[memory];
        }

        @Override
        public void remember(int memory, double value) {
            memories[memory] = value;
        }

        @Override
        public void bear(long count, float first, float spacing) {
            spawnCount += Math.clamp(count, 0, Integer.MAX_VALUE);
        }
    }
}
