package mote.simulation.dialect.mote;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticleListener;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.SystemContext;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/** Fires particles' triggers, and removes dead particles. */
final class TriggerDispatcher {
    /** An interval far shorter than the step would otherwise start emitters without limit. */
    private static final int MAX_FIRINGS_PER_STEP = 16;

    private final SingleParticle particle = new SingleParticle();

    void onSpawn(EmitterInstance instance, ParticleBlock block, int index) {
        CompiledLaunch launch = instance.store.emitter.subEmitters().onSpawn();
        if (launch != null) {
            instance.store.load(block, index, particle);
            placeAt(instance, block.position(), index);
            fire(launch, instance, block, index, 0);
        }
    }

    /**
     * Processes a store that has just advanced: fires triggers, then removes the dead, then the oldest if there are too
     * many.
     */
    void process(ParticleStore store) {
        store.visuals.invalidate();
        boolean periodic = store.emitter.subEmitters().periodic() != null;
        int dead = 0;
        for (int b = 0; b < store.pool.blocks().size(); b++) {
            ParticleBlock block = store.pool.blocks().get(b);
            for (int i = periodic ? block.start() : block.nextWithEvent(block.start());
                    i < block.end();
                    i = periodic ? i + 1 : block.nextWithEvent(i + 1)) {
                dead += process(store, block, i) ? 1 : 0;
            }
        }
        long excess = store.pool.size() - dead - store.capacity();
        for (int b = 0; excess > 0; b++) {
            ParticleBlock block = store.pool.blocks().get(b);
            for (int i = block.start(); i < block.end() && excess > 0; i++) {
                if (block.events()[i] == 0) {
                    block.events()[i] = ParticleBlock.DEAD;
                    countDeath(store.instanceOf(block, i));
                    dead++;
                    excess--;
                }
            }
        }
        if (store.paths != null) {
            store.paths.gatherTrailParticles(store.emitter);
        }
        if (dead > 0) {
            store.context.system.particles.release(dead);
            store.pool.removeDeadInOrder(store.context.system.workers);
        }
        store.visuals.invalidate();
    }

    /** Fires one particle's triggers, and returns whether it is dead. */
    private boolean process(ParticleStore store, ParticleBlock block, int index) {
        EmitterInstance instance = store.instanceOf(block, index);
        SystemContext system = store.context.system;
        CompiledEmitter.SubEmitters subEmitters = store.emitter.subEmitters();

        float age = block.age()[index];
        if (subEmitters.periodic() != null && subEmitters.interval() > 0) {
            firePeriodic(instance, block, index);
        }
        if ((block.events()[index] & ParticleBlock.COLLIDED) != 0) {
            store.load(block, index, particle);
            placeAt(instance, block.contact(), index);
            report(system.collisions, instance);
            fire(subEmitters.onCollision(), instance, block, index, Float.floatToRawIntBits(age));
        }
        if ((block.events()[index] & ParticleBlock.ARRIVED) != 0 && subEmitters.onArrival() != null) {
            store.load(block, index, particle);
            fire(subEmitters.onArrival(), instance, block, index, 0);
        }
        block.events()[index] &= ParticleBlock.DEAD;
        if (block.events()[index] == 0) {
            return false;
        }
        if (subEmitters.onDeath() != null || system.deaths != null) {
            store.load(block, index, particle);
            report(system.deaths, instance);
            fire(subEmitters.onDeath(), instance, block, index, 0);
        }
        countDeath(instance);
        return true;
    }

    /** Each firing sees the particle as it was at its own time within the step. */
    private void firePeriodic(EmitterInstance instance, ParticleBlock block, int index) {
        CompiledEmitter.SubEmitters subEmitters = instance.store.emitter.subEmitters();
        float lived = Math.min(block.age()[index], block.lifetime().x()[index]);
        float moved = instance.store.context.step() - (block.age()[index] - lived);
        long due = (long) (lived / subEmitters.interval());
        long done = (long) block.firings()[index];
        block.firings()[index] = (float) due;
        for (long firing = Math.max(done, due - MAX_FIRINGS_PER_STEP); firing < due; firing++) {
            float secondsAgo = lived - (float) (firing + 1) * subEmitters.interval();
            instance.store.load(block, index, moved > 0 ? FloatMath.saturate(secondsAgo / moved) : 0, particle);
            fire(subEmitters.periodic(), instance, block, index, (int) firing);
        }
    }

    /** Sets the loaded particle's shown position from a point in its simulation space. */
    private void placeAt(EmitterInstance instance, Column points, int index) {
        ColumnMath.get(points, index, particle.shown);
        if (instance.store.isLocal()) {
            instance.motion().transform.applyToPoint(particle.shown);
        }
    }

    /** Events during prewarming or a seek are in the past, and are not reported. */
    private void report(@Nullable ParticleListener listener, EmitterInstance instance) {
        if (listener != null && !instance.prewarming && !instance.playback.isSilent) {
            listener.onEvent(instance, particle);
        }
    }

    /** The occasion distinguishes the firings of one particle's trigger. */
    private void fire(
            @Nullable CompiledLaunch launch, EmitterInstance instance, ParticleBlock block, int index, int occasion) {
        if (launch == null) {
            return;
        }
        int seed = Hashes.combine(Hashes.combine(block.seed()[index], launch.identity()), occasion);
        if (instance.mayTrigger()
                && Hashes.fraction(Hashes.mix32(seed))
                        < launch.source().handover().probability()) {
            instance.store.world.startSubEmitter(launch, instance, particle, block.id()[index], seed);
        }
    }

    private static void countDeath(EmitterInstance instance) {
        instance.addParticles(-1);
        instance.store.instances.onParticleDied(instance);
    }
}
