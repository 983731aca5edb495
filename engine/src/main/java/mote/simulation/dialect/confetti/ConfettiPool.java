package mote.simulation.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.UpdateContext;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.ParticleIndex;
import mote.simulation.path.Ribbons;
import mote.simulation.path.Trails;
import org.jspecify.annotations.Nullable;

/** Everything kept under one {@code poolId}. */
final class ConfettiPool implements SimulationState {
    /** Receives each particle that dies. */
    interface DeathListener {
        void mourn(int row, ParticleBlock block, int index);
    }

    final ParticlePool particles;
    final ParticleIndex particleIndex;

    @Nullable
    Trails trails;

    @Nullable
    Ribbons ribbons;

    boolean hasPeriodicTriggers;
    boolean hasDeathTriggers;

    private final SimulationContext context;
    private final EmitterTable<ConfettiEmitterInstance> instances;
    private final UpdateContext[] passes;
    private final WorkerPool.Job advanceBlock = this::advance;

    /** A work array for each worker. */
    private final transient float[][] work;

    /** The dying particles, by block. They are found a step ahead, while the block is in the cache anyway. */
    private final List<DeathList> deathList = new ArrayList<>();

    /** How many particles survived the last step. Any after them are new. */
    private int survivors;

    /** How many of this step's dead leave a gap among the survivors. */
    private int gaps;

    ConfettiPool(SimulationContext context, EmitterTable<ConfettiEmitterInstance> instances, UpdateContext[] passes) {
        this.context = context;
        this.instances = instances;
        this.passes = passes;
        work = new float[passes.length][ParticleBlock.SIZE];
        particles = new ParticlePool(instances, 0, null);
        particleIndex = new ParticleIndex(particles);
    }

    /** Queues the death triggers of the particles that die in this step, and the periodic triggers of the rest. */
    void findTriggers(TriggerQueue triggerQueue) {
        examineNewborns();
        for (int b = 0;
                (hasDeathTriggers || hasPeriodicTriggers)
                        && b < particles.blocks().size();
                b++) {
            ParticleBlock block = particles.blocks().get(b);
            DeathList own = deathList.get(b);
            for (int dead = 0; hasDeathTriggers && dead < own.count(); dead++) {
                ConfettiEmitterInstance parent = instances.get(own.row(dead));
                triggerQueue.add(parent.emitter.children().onDeath(), parent, block, own.index(dead));
            }
            for (int i = 0; hasPeriodicTriggers && i < block.count(); i++) {
                ConfettiEmitterInstance parent = instances.get(block.row()[i]);
                if (parent.armed && !DeathList.isDead(block, i, context.time())) {
                    triggerQueue.add(parent.emitter.children().periodic(), parent, block, i);
                }
            }
        }
    }

    /**
     * Reports each dead particle to the listener, and moves the rest and applies their visual behaviours. Confetti
     * fills each gap, last first, with the pool's last particle. Here a block's gaps are filled just before it is
     * moved, while it is in the cache anyway.
     */
    void advance(WorkerPool workers, DeathListener mourner) {
        normaliseFrom(survivors);
        gaps = 0;
        for (int b = 0; b < particles.blocks().size(); b++) {
            deathList.get(b).first = gaps;
            gaps += deathList.get(b).count();
        }
        survivors = particles.size() - gaps;
        for (int b = particles.blocks().size() - 1; b >= 0; b--) {
            DeathList own = deathList.get(b);
            for (int dead = own.count() - 1; dead >= 0; dead--) {
                mourner.mourn(own.row(dead), particles.blocks().get(b), own.index(dead));
            }
        }

        dropTheDeadBeyondSurvivors();
        particles.forEachBlock(workers, advanceBlock);
        particles.truncate(survivors);
    }

    private void examineNewborns() {
        while (deathList.size() < particles.blocks().size()) {
            deathList.add(new DeathList());
        }
        for (int b = survivors / ParticleBlock.SIZE; b < particles.blocks().size(); b++) {
            ParticleBlock block = particles.blocks().get(b);
            int start = Math.max(survivors - b * ParticleBlock.SIZE, 0);
            if (start == 0) {
                deathList.get(b).clear();
            }
            deathList.get(b).find(block, start, block.count(), context.time(), work[0]);
        }
    }

    /** Confetti normalises every rotation every step. Without spin, only the first time changes anything. */
    private void normaliseFrom(int firstNewborn) {
        for (int b = firstNewborn / ParticleBlock.SIZE; b < particles.blocks().size(); b++) {
            ParticleBlock block = particles.blocks().get(b);
            for (int i = Math.max(firstNewborn - b * ParticleBlock.SIZE, 0); !block.spins() && i < block.count(); i++) {
                Quaternions.normalise(block.rotation(), i);
            }
        }
    }

    /** Afterwards the particles beyond the survivors' count are those that fill the gaps, in the gaps' order. */
    private void dropTheDeadBeyondSurvivors() {
        for (int b = particles.blocks().size() - 1; b >= survivors / ParticleBlock.SIZE; b--) {
            DeathList own = deathList.get(b);
            for (int dead = own.count() - 1;
                    dead >= 0 && b * ParticleBlock.SIZE + own.index(dead) >= survivors;
                    dead--) {
                particles.copy(particles.size() - 1, b * ParticleBlock.SIZE + own.index(dead));
                particles.truncate(particles.size() - 1);
                gaps--;
            }
        }
    }

    private void advance(int number, int hand) {
        ParticleBlock block = particles.blocks().get(number);
        block.fetch();
        DeathList own = deathList.get(number);
        for (int dead = 0; dead < Math.min(own.count(), gaps - own.first); dead++) {
            particles.copy(survivors + own.first + dead, number * ParticleBlock.SIZE + own.index(dead));
        }
        UpdateContext updateContext = passes[hand];
        int end = Math.clamp(survivors - number * ParticleBlock.SIZE, 0, block.count());
        for (int start = 0; start < end; start = updateContext.end()) {
            CompiledEmitter emitter = particles.emitterOf(block, start);
            updateContext.aim(block, start, Math.min(particles.endOfRun(block, start), end), emitter.resources());
            updateContext.move(emitter.movement());
            updateContext.paint(emitter.visuals());
        }
        own.clear();
        own.find(block, 0, end, context.nextTime(), work[hand]);
    }
}
