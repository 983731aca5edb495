package mote.simulation.dialect.confetti;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.model.project.Emitter;
import mote.model.project.Trail;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.particle.KernelContext;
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
    private final Tally tally;
    private final TriggerQueue.Server triggers;
    private int nextId;

    ConfettiSpawner(SimulationContext context, TriggerQueue.Server triggers) {
        this.context = context;
        this.triggers = triggers;
        spawnContext = new SpawnContext(context);
        tally = new Tally(context);
    }

    void deliver(ConfettiEmitterInstance instance) {
        int births = context.particles.take(instance.thin(tally.ask(instance)));
        instance.particles += births;
        ParticlePool pool = instance.pool.particles;
        spawnContext.drawFrom(instance.twisters);
        spawnContext.setProgress(tally.age() / tally.duration());
        for (int born = 0; born < births; born += spawnContext.end() - spawnContext.start()) {
            ParticleBlock block = pool.blockWithRoom();
            int start = block.count();
            int end = start + pool.grow(births - born);
            spawnContext.generate(instance.emitter.spawner(), block, start, end, born, births);
            inherit(instance, block, start, end);
            spawnContext.keepSpin(pool, block);
            block.keepLook(start, end);
            enrol(instance, block, start, end);
        }
    }

    private void inherit(ConfettiEmitterInstance instance, ParticleBlock block, int start, int end) {
        Emitter.Inheritance inheritance = instance.emitter.source().motionStateInheritance();
        Transform transform = instance.effectInstance.transform;
        boolean inherits = inheritance.position();
        // A sub-emitter is at its parent particle, which is in world space already.
        boolean inWorld = instance.depth > 0;
        if (inWorld) {
            turnAndScale(transform, block, start, end);
        }
        if (inherits) {
            ColumnMath.addToAll(block.position(), instance.body.shown, 1, start, end);
            ColumnMath.addToAll(block.rotation(), instance.body.rotation, 1, start, end);
        }
        ColumnMath.addToAll(block.velocity(), instance.body.velocity, inheritance.linearVelocityFactor(), start, end);
        ColumnMath.addToAll(spawnContext.spin(), instance.body.spin, inheritance.angularVelocityFactor(), start, end);
        if (!inWorld) {
            turnAndScale(transform, block, start, end);
        }
        if (!inWorld || !inherits) {
            ColumnMath.addToAll(block.position(), transform.place, 1, start, end);
        }
    }

    private static void turnAndScale(Transform transform, ParticleBlock block, int start, int end) {
        if (transform.isUpright()) {
            return;
        }
        for (int i = start; i < end; i++) {
            Quaternions.rotate(transform.turn, block.position(), i);
            Quaternions.rotate(transform.turn, block.velocity(), i);
        }
        ColumnMath.setScaled(block.position(), block.position(), transform.size, start, end);
        ColumnMath.setScaled(block.velocity(), block.velocity(), transform.size, start, end);
        ColumnMath.setScaled(block.scale(), block.scale(), transform.size, start, end);
    }

    private void enrol(ConfettiEmitterInstance instance, ParticleBlock block, int start, int end) {
        CompiledLaunch onBirth =
                instance.mayTrigger() ? instance.emitter.children().onBirth() : null;
        for (int i = start; i < end; i++) {
            block.id()[i] = nextId++;
            block.row()[i] = instance.row;
            block.birth().x()[i] = context.time();
            if (onBirth != null) {
                triggers.fire(onBirth, instance, block, i);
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
    private static final class Tally extends KernelContext implements Emission {
        private double[] memories = {};
        private long births;
        private float age;
        private float duration;
        private float distance;

        Tally(SimulationContext context) {
            super(context);
        }

        long ask(ConfettiEmitterInstance instance) {
            memories = instance.memories;
            births = 0;
            age = time() - instance.startTime;
            duration = instance.endTime - instance.startTime;
            distance = FloatMath.length(instance.body.velocity[0], instance.body.velocity[1], instance.body.velocity[2])
                    * step();
            drawFrom(instance.twisters);
            instance.emitter.pattern().emit(this);
            return births;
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
            births += Math.clamp(count, 0, Integer.MAX_VALUE);
        }
    }
}
