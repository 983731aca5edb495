package mote.dialect.confetti;

import mote.compile.CompiledLaunch;
import mote.math.Columns;
import mote.math.Floats;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Nursery;
import mote.particle.Pool;
import mote.particle.Surroundings;
import mote.particle.Transform;
import mote.particle.Vantage;
import mote.project.Emitter;
import mote.project.Trail;
import mote.spi.Emission;
import mote.state.SimulationState;

/** Brings one step's particles of one running emitter into their pool. */
final class Midwife implements SimulationState {
    private final Surroundings surroundings;
    private final Nursery nursery;
    private final Tally tally;
    private final Requests.Server triggers;
    private int nextId;

    Midwife(Surroundings surroundings, Requests.Server triggers) {
        this.surroundings = surroundings;
        this.triggers = triggers;
        nursery = new Nursery(surroundings);
        tally = new Tally(surroundings);
    }

    void deliver(Instance instance) {
        int births = surroundings.particles.take(instance.thin(tally.ask(instance)));
        instance.particles += births;
        Pool pool = instance.pool.particles;
        nursery.drawFrom(instance.twisters);
        nursery.setProgress(tally.age() / tally.duration());
        for (int born = 0; born < births; born += nursery.end() - nursery.start()) {
            Block block = pool.blockWithRoom();
            int start = block.count();
            int end = start + pool.grow(births - born);
            nursery.generate(instance.emitter.spawning(), block, start, end, born, births);
            inherit(instance, block, start, end);
            nursery.keepSpin(pool, block);
            block.keepLook(start, end);
            enrol(instance, block, start, end);
        }
    }

    private void inherit(Instance instance, Block block, int start, int end) {
        Emitter.Inheritance inheritance = instance.emitter.source().motionStateInheritance();
        Transform transform = instance.playback.transform;
        boolean inherits = inheritance.position();
        // A child stands at its parent's particle, which is in the world already.
        boolean inWorld = instance.depth > 0;
        if (inWorld) {
            turnAndScale(transform, block, start, end);
        }
        if (inherits) {
            Columns.addToAll(block.position(), instance.body.shown, 1, start, end);
            Columns.addToAll(block.rotation(), instance.body.rotation, 1, start, end);
        }
        Columns.addToAll(block.velocity(), instance.body.velocity, inheritance.linearVelocityFactor(), start, end);
        Columns.addToAll(nursery.spin(), instance.body.spin, inheritance.angularVelocityFactor(), start, end);
        if (!inWorld) {
            turnAndScale(transform, block, start, end);
        }
        if (!inWorld || !inherits) {
            Columns.addToAll(block.position(), transform.place, 1, start, end);
        }
    }

    private static void turnAndScale(Transform transform, Block block, int start, int end) {
        if (transform.isUpright()) {
            return;
        }
        for (int i = start; i < end; i++) {
            Quaternions.rotate(transform.turn, block.position(), i);
            Quaternions.rotate(transform.turn, block.velocity(), i);
        }
        Columns.setScaled(block.position(), block.position(), transform.size, start, end);
        Columns.setScaled(block.velocity(), block.velocity(), transform.size, start, end);
        Columns.setScaled(block.scale(), block.scale(), transform.size, start, end);
    }

    private void enrol(Instance instance, Block block, int start, int end) {
        CompiledLaunch onBirth =
                instance.mayTrigger() ? instance.emitter.children().onBirth() : null;
        for (int i = start; i < end; i++) {
            block.id()[i] = nextId++;
            block.row()[i] = instance.row;
            block.birth().x()[i] = surroundings.time();
            if (onBirth != null) {
                triggers.fire(onBirth, instance, block, i);
            }
        }
        Trail trail = instance.emitter.source().trailConfiguration();
        if (trail != null && instance.pool.trails != null) {
            instance.pool.trails.begin(instance.emitter.index(), trail, block, start, end);
        }
    }

    /** A running emitter as its pattern sees it. Only the number of births matters, as all come at the step's end. */
    private static final class Tally extends Vantage implements Emission {
        private double[] memories = {};
        private long births;
        private float age;
        private float duration;
        private float distance;

        Tally(Surroundings surroundings) {
            super(surroundings);
        }

        long ask(Instance instance) {
            memories = instance.memories;
            births = 0;
            age = time() - instance.startTime;
            duration = instance.endTime - instance.startTime;
            distance = Floats.length(instance.body.velocity[0], instance.body.velocity[1], instance.body.velocity[2])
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
