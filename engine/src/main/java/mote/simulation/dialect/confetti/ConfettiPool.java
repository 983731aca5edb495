package mote.simulation.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.UpdateContext;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.LinkableParticles;
import mote.simulation.path.Ribbons;
import mote.simulation.path.Trails;
import org.jspecify.annotations.Nullable;

/** Everything kept under one {@code poolId}. */
final class ConfettiPool implements SimulationState {
    /** Receives each particle that dies. */
    interface DeathListener {
        void onDeath(int row, ParticleBlock block, int index);
    }

    final ParticlePool particles;
    final LinkableParticles particleIndex;

    @Nullable
    Trails trails;

    @Nullable
    Ribbons ribbons;

    boolean hasPeriodicTriggers;
    boolean hasDeathTriggers;

    private final SimulationContext context;
    private final EmitterTable<ConfettiEmitterInstance> instances;
    private final UpdateContext[] updateContexts;
    private final WorkerPool.Job advanceBlock = this::advance;

    /** A work array for each worker. */
    private final transient float[][] work;

    /** The dying particles, by block. They are found a step ahead, while the block is in the cache anyway. */
    private final List<ExpiringParticles> deathLists = new ArrayList<>();

    /** How many particles survived the last step. Any after them are new. */
    private int survivors;

    /** How many of this step's dead leave a gap among the survivors. */
    private int gaps;

    ConfettiPool(
            SimulationContext context,
            EmitterTable<ConfettiEmitterInstance> instances,
            UpdateContext[] updateContexts) {
        this.context = context;
        this.instances = instances;
        this.updateContexts = updateContexts;
        work = new float[updateContexts.length][ParticleBlock.SIZE];
        particles = new ParticlePool(instances, 0, null);
        particleIndex = new LinkableParticles(particles);
    }

    /** Queues the death triggers of the particles that die in this step, and the periodic triggers of the rest. */
    void findTriggers(TriggerQueue triggerQueue) {
        checkNewParticles();
        for (int b = 0;
                (hasDeathTriggers || hasPeriodicTriggers)
                        && b < particles.blocks().size();
                b++) {
            ParticleBlock block = particles.blocks().get(b);
            ExpiringParticles deaths = deathLists.get(b);
            for (int dead = 0; hasDeathTriggers && dead < deaths.count(); dead++) {
                ConfettiEmitterInstance parent = instances.get(deaths.row(dead));
                triggerQueue.add(parent.emitter.subEmitters().onDeath(), parent, block, deaths.index(dead));
            }
            for (int i = 0; hasPeriodicTriggers && i < block.count(); i++) {
                ConfettiEmitterInstance parent = instances.get(block.row()[i]);
                if (parent.periodicTriggerDue && !ExpiringParticles.isDead(block, i, context.confettiClock.time())) {
                    triggerQueue.add(parent.emitter.subEmitters().periodic(), parent, block, i);
                }
            }
        }
    }

    /**
     * Reports each dead particle to the listener, and moves the rest and applies their visual behaviours. Confetti
     * fills each gap, last first, with the pool's last particle. Here a block's gaps are filled just before it is
     * moved, while it is in the cache anyway.
     */
    void advance(DeathListener listener) {
        normalizeFrom(survivors);
        gaps = 0;
        for (int b = 0; b < particles.blocks().size(); b++) {
            deathLists.get(b).first = gaps;
            gaps += deathLists.get(b).count();
        }
        survivors = particles.size() - gaps;
        for (int b = particles.blocks().size() - 1; b >= 0; b--) {
            ExpiringParticles deaths = deathLists.get(b);
            for (int dead = deaths.count() - 1; dead >= 0; dead--) {
                listener.onDeath(deaths.row(dead), particles.blocks().get(b), deaths.index(dead));
            }
        }

        dropDeadBeyondSurvivors();
        long started = context.system.timer.start();
        context.system.workers.run(particles.blocks().size(), advanceBlock);
        particles.truncate(survivors);
        context.system.timer.stop(particles, started);
    }

    /** Removes the particles and paths of some playbacks, between two steps. The other particles keep their order. */
    void removeIf(Predicate<EffectPlayback> isRemoved) {
        survivors = 0;
        for (int i = 0; i < particles.size(); i++) {
            ParticleBlock block = particles.blocks().get(i / ParticleBlock.SIZE);
            if (!isRemoved.test(particles.playbackOf(block, i % ParticleBlock.SIZE))) {
                particles.copy(i, survivors++);
            }
        }
        particles.truncate(survivors);
        for (int b = 0; b < particles.blocks().size(); b++) {
            ParticleBlock block = particles.blocks().get(b);
            deathLists.get(b).clear();
            deathLists.get(b).find(block, 0, block.count(), context.confettiClock.nextTime(), work[0]);
        }
        if (trails != null) {
            trails.removeIf(isRemoved);
        }
        if (ribbons != null) {
            ribbons.removeIf(isRemoved);
        }
    }

    private void checkNewParticles() {
        while (deathLists.size() < particles.blocks().size()) {
            deathLists.add(new ExpiringParticles());
        }
        for (int b = survivors / ParticleBlock.SIZE; b < particles.blocks().size(); b++) {
            ParticleBlock block = particles.blocks().get(b);
            int start = Math.max(survivors - b * ParticleBlock.SIZE, 0);
            if (start == 0) {
                deathLists.get(b).clear();
            }
            deathLists.get(b).find(block, start, block.count(), context.confettiClock.time(), work[0]);
        }
    }

    /** Confetti normalises every rotation every step. Without spin, only the first time changes anything. */
    private void normalizeFrom(int firstNew) {
        for (int b = firstNew / ParticleBlock.SIZE; b < particles.blocks().size(); b++) {
            ParticleBlock block = particles.blocks().get(b);
            for (int i = Math.max(firstNew - b * ParticleBlock.SIZE, 0); !block.spins() && i < block.count(); i++) {
                Quaternions.normalize(block.rotation(), i);
            }
        }
    }

    /** Afterwards the particles beyond the survivors' count are those that fill the gaps, in the gaps' order. */
    private void dropDeadBeyondSurvivors() {
        for (int b = particles.blocks().size() - 1; b >= survivors / ParticleBlock.SIZE; b--) {
            ExpiringParticles deaths = deathLists.get(b);
            for (int dead = deaths.count() - 1;
                    dead >= 0 && b * ParticleBlock.SIZE + deaths.index(dead) >= survivors;
                    dead--) {
                particles.copy(particles.size() - 1, b * ParticleBlock.SIZE + deaths.index(dead));
                particles.truncate(particles.size() - 1);
                gaps--;
            }
        }
    }

    private void advance(int number, int worker) {
        ParticleBlock block = particles.blocks().get(number);
        Prefetch.consume(block.prefetch());
        ExpiringParticles deaths = deathLists.get(number);
        for (int dead = 0; dead < Math.min(deaths.count(), gaps - deaths.first); dead++) {
            particles.copy(survivors + deaths.first + dead, number * ParticleBlock.SIZE + deaths.index(dead));
        }
        UpdateContext updateContext = updateContexts[worker];
        int end = Math.clamp(survivors - number * ParticleBlock.SIZE, 0, block.count());
        for (int start = 0; start < end; start = updateContext.end()) {
            CompiledEmitter emitter = particles.emitterOf(block, start);
            updateContext.bind(block, start, Math.min(particles.endOfRun(block, start), end), emitter.resources());
            updateContext.move(emitter.movement());
            updateContext.applyVisuals(emitter.visuals());
        }
        deaths.clear();
        deaths.find(block, 0, end, context.confettiClock.nextTime(), work[worker]);
    }
}
