package mote.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import mote.compile.CompiledEmitter;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Crew;
import mote.particle.Pass;
import mote.particle.Pool;
import mote.particle.Rows;
import mote.particle.Surroundings;
import mote.path.Census;
import mote.path.Ribbons;
import mote.path.Trails;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/** Everything kept under one {@code poolId}. */
final class SharedPool implements SimulationState {
    /** Who is shown each particle that dies. */
    interface Mourner {
        void mourn(int row, Block block, int index);
    }

    final Pool particles;
    final Census census;

    @Nullable
    Trails trails;

    @Nullable
    Ribbons ribbons;

    boolean hasPeriodicTriggers;
    boolean hasDeathTriggers;

    private final Surroundings surroundings;
    private final Rows<Instance> instances;
    private final Pass[] passes;
    private final Crew.Job advanceBlock = this::advance;

    /** A work array for each hand. */
    private final transient float[][] work;

    /** By block. They are found a step ahead, while the block is in the cache anyway. */
    private final List<Doomed> doomed = new ArrayList<>();

    /** How many particles outlived the last step. Any after them are newborn. */
    private int survivors;

    /** How many of this step's dead leave a gap among the survivors. */
    private int gaps;

    SharedPool(Surroundings surroundings, Rows<Instance> instances, Pass[] passes) {
        this.surroundings = surroundings;
        this.instances = instances;
        this.passes = passes;
        work = new float[passes.length][Block.SIZE];
        particles = new Pool(instances, 0, null);
        census = new Census(particles);
    }

    /** Asks for the death triggers of those who die in this step, and for everyone else's periodic ones. */
    void findTriggers(Requests requests) {
        examineNewborns();
        for (int b = 0;
                (hasDeathTriggers || hasPeriodicTriggers)
                        && b < particles.blocks().size();
                b++) {
            Block block = particles.blocks().get(b);
            Doomed own = doomed.get(b);
            for (int dead = 0; hasDeathTriggers && dead < own.count(); dead++) {
                Instance parent = instances.get(own.row(dead));
                requests.add(parent.emitter.children().onDeath(), parent, block, own.index(dead));
            }
            for (int i = 0; hasPeriodicTriggers && i < block.count(); i++) {
                Instance parent = instances.get(block.row()[i]);
                if (parent.armed && !Doomed.isDead(block, i, surroundings.time())) {
                    requests.add(parent.emitter.children().periodic(), parent, block, i);
                }
            }
        }
    }

    /**
     * Shows a mourner each of the dead, and moves and paints the rest. Confetti fills each gap, last first, with the
     * pool's last particle. Here a block's gaps are filled just before it is moved, while it is in the cache anyway.
     */
    void advance(Crew crew, Mourner mourner) {
        normaliseFrom(survivors);
        gaps = 0;
        for (int b = 0; b < particles.blocks().size(); b++) {
            doomed.get(b).first = gaps;
            gaps += doomed.get(b).count();
        }
        survivors = particles.size() - gaps;
        for (int b = particles.blocks().size() - 1; b >= 0; b--) {
            Doomed own = doomed.get(b);
            for (int dead = own.count() - 1; dead >= 0; dead--) {
                mourner.mourn(own.row(dead), particles.blocks().get(b), own.index(dead));
            }
        }

        dropTheDeadBeyondSurvivors();
        particles.forEachBlock(crew, advanceBlock);
        particles.truncate(survivors);
    }

    private void examineNewborns() {
        while (doomed.size() < particles.blocks().size()) {
            doomed.add(new Doomed());
        }
        for (int b = survivors / Block.SIZE; b < particles.blocks().size(); b++) {
            Block block = particles.blocks().get(b);
            int start = Math.max(survivors - b * Block.SIZE, 0);
            if (start == 0) {
                doomed.get(b).clear();
            }
            doomed.get(b).find(block, start, block.count(), surroundings.time(), work[0]);
        }
    }

    /** Confetti normalises every rotation every step. Without spin, only the first time changes anything. */
    private void normaliseFrom(int firstNewborn) {
        for (int b = firstNewborn / Block.SIZE; b < particles.blocks().size(); b++) {
            Block block = particles.blocks().get(b);
            for (int i = Math.max(firstNewborn - b * Block.SIZE, 0); !block.spins() && i < block.count(); i++) {
                Quaternions.normalise(block.rotation(), i);
            }
        }
    }

    /** Afterwards the particles beyond the survivors' count are those that fill the gaps, in the gaps' order. */
    private void dropTheDeadBeyondSurvivors() {
        for (int b = particles.blocks().size() - 1; b >= survivors / Block.SIZE; b--) {
            Doomed own = doomed.get(b);
            for (int dead = own.count() - 1; dead >= 0 && b * Block.SIZE + own.index(dead) >= survivors; dead--) {
                particles.copy(particles.size() - 1, b * Block.SIZE + own.index(dead));
                particles.truncate(particles.size() - 1);
                gaps--;
            }
        }
    }

    private void advance(int number, int hand) {
        Block block = particles.blocks().get(number);
        block.fetch();
        Doomed own = doomed.get(number);
        for (int dead = 0; dead < Math.min(own.count(), gaps - own.first); dead++) {
            particles.copy(survivors + own.first + dead, number * Block.SIZE + own.index(dead));
        }
        Pass pass = passes[hand];
        int end = Math.clamp(survivors - number * Block.SIZE, 0, block.count());
        for (int start = 0; start < end; start = pass.end()) {
            CompiledEmitter emitter = particles.emitterOf(block, start);
            pass.aim(block, start, Math.min(particles.endOfRun(block, start), end), emitter.needs());
            pass.move(emitter.movement());
            pass.paint(emitter.visuals());
        }
        own.clear();
        own.find(block, 0, end, surroundings.nextTime(), work[hand]);
    }
}
