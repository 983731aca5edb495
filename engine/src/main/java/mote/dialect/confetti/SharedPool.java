package mote.dialect.confetti;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import mote.compile.CompiledEmitter;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Crew;
import mote.particle.Pass;
import mote.particle.Pool;
import mote.particle.Rows;
import mote.path.Census;
import mote.path.Ribbons;
import mote.path.Trails;
import org.jspecify.annotations.Nullable;

/** Everything kept under one {@code poolId}. */
final class SharedPool {
    final Pool particles;
    final Census census;

    @Nullable
    Trails trails;

    @Nullable
    Ribbons ribbons;

    boolean hasPeriodicTriggers;

    /** How many particles there were before this step's births. */
    private int elders;

    private final Pass[] passes;
    private final Crew.Job advanceBlock = this::advance;
    private int[] dead = new int[64];
    private int deadCount;

    SharedPool(Rows<Instance> instances, Pass[] passes) {
        this.passes = passes;
        particles = new Pool(instances, 0, null);
        census = new Census(particles);
    }

    /** Notes who dies in this step, and asks for their death triggers and everyone else's periodic ones. */
    void findDeathsAndTriggers(float time, Rows<Instance> instances, Requests requests) {
        deadCount = 0;
        for (int b = 0; b < particles.blocks().size(); b++) {
            Block block = particles.blocks().get(b);
            float[] birth = block.birth().x();
            float[] lifetime = block.lifetime().x();
            for (int i = 0; i < block.count(); i++) {
                if (time >= birth[i] + lifetime[i]) {
                    noteDeath(b * Block.SIZE + i);
                    Instance parent = instances.get(block.row()[i]);
                    requests.add(parent.emitter.children().onDeath(), parent, block, i);
                } else if (hasPeriodicTriggers && instances.get(block.row()[i]).armed) {
                    Instance parent = instances.get(block.row()[i]);
                    requests.add(parent.emitter.children().periodic(), parent, block, i);
                }
            }
        }
    }

    /** Moves and paints every particle. The dead are moved too, which saves a test and is never seen. */
    void advance(Crew crew) {
        particles.forEachBlock(crew, advanceBlock);
    }

    /** Shows the consumer each particle before it goes. */
    void removeDead(ObjIntConsumer<Block> mourner) {
        for (int i = deadCount - 1; i >= 0; i--) {
            Block block = particles.blocks().get(dead[i] / Block.SIZE);
            mourner.accept(block, dead[i] % Block.SIZE);
            particles.swapRemove(block, dead[i] % Block.SIZE);
        }
        elders = particles.size();
    }

    private void advance(int number, int hand) {
        Block block = particles.blocks().get(number);
        Pass pass = passes[hand];
        for (int start = 0; start < block.count(); start = pass.end()) {
            CompiledEmitter emitter = particles.emitterOf(block, start);
            pass.aim(block, start, particles.endOfRun(block, start), emitter.needs());
            pass.move(emitter.movement());
            pass.paint(emitter.visuals());
        }
        if (!block.spins()) {
            // Confetti normalises every rotation every step. Without spin, only the first time changes anything.
            for (int i = Math.max(elders - number * Block.SIZE, 0); i < block.count(); i++) {
                Quaternions.normalise(block.rotation(), i);
            }
        }
    }

    private void noteDeath(int index) {
        if (deadCount == dead.length) {
            dead = Arrays.copyOf(dead, 2 * deadCount);
        }
        dead[deadCount++] = index;
    }
}
