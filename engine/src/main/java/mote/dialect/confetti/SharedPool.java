package mote.dialect.confetti;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    private static final float[] ALIVE = new float[Block.SIZE];

    static {
        Arrays.fill(ALIVE, 1);
    }

    final Pool particles;
    final Census census;

    @Nullable
    Trails trails;

    @Nullable
    Ribbons ribbons;

    boolean hasPeriodicTriggers;

    boolean hasDeathTriggers;

    /** How many particles outlived the last step. Any after them are newborn. */
    private int survivors;

    private float time;
    private final Crew.Job findDeaths = this::findDeaths;
    private final transient List<Graves> graves = new ArrayList<>();

    /** One block's dead, and where they start among all the dead. */
    private static final class Graves {
        short[] indices = new short[16];
        int count;
        int first;
    }

    /** For each hand, the sign of the time that each particle of a block has left. */
    private final transient float[][] signs;

    private final Pass[] passes;
    private final Crew.Job advanceBlock = this::advance;
    private int[] dead = new int[64];
    private int deadCount;

    SharedPool(Rows<Instance> instances, Pass[] passes) {
        this.passes = passes;
        signs = new float[passes.length][Block.SIZE];
        particles = new Pool(instances, 0, null);
        census = new Census(particles);
    }

    /** Notes who dies in this step, and asks for their death triggers and everyone else's periodic ones. */
    void findDeathsAndTriggers(float now, Crew crew, Rows<Instance> instances, Requests requests) {
        time = now;
        while (graves.size() < particles.blocks().size()) {
            graves.add(new Graves());
        }
        crew.run(particles.blocks().size(), findDeaths);
        deadCount = 0;
        for (int b = 0; b < particles.blocks().size(); b++) {
            Block block = particles.blocks().get(b);
            Graves own = graves.get(b);
            own.first = deadCount;
            for (int grave = 0; grave < own.count; grave++) {
                int index = own.indices[grave];
                noteDeath(b * Block.SIZE + index);
                if (hasDeathTriggers) {
                    Instance parent = instances.get(block.row()[index]);
                    requests.add(parent.emitter.children().onDeath(), parent, block, index);
                }
            }
            for (int i = 0; hasPeriodicTriggers && i < block.count(); i++) {
                Instance parent = instances.get(block.row()[i]);
                if (parent.armed && !isDead(block, i)) {
                    requests.add(parent.emitter.children().periodic(), parent, block, i);
                }
            }
        }
    }

    /**
     * Shows a consumer each of the dead, and moves and paints the rest. Confetti fills each gap, last first, with the
     * pool's last particle. Here a block's gaps are filled just before it is moved, while it is in the cache anyway.
     */
    void advance(Crew crew, ObjIntConsumer<Block> mourner) {
        for (int i = deadCount - 1; i >= 0; i--) {
            mourner.accept(blockOf(dead[i]), dead[i] % Block.SIZE);
        }
        // Confetti normalises every rotation every step. Without spin, only the first time changes anything.
        for (int i = survivors; i < particles.size() && !blockOf(i).spins(); i++) {
            Quaternions.normalise(blockOf(i).rotation(), i % Block.SIZE);
        }
        survivors = particles.size() - deadCount;
        while (deadCount > 0 && dead[deadCount - 1] >= survivors) {
            deadCount--;
            particles.copy(particles.size() - 1, dead[deadCount]);
            particles.truncate(particles.size() - 1);
        }
        particles.forEachBlock(crew, advanceBlock);
        particles.truncate(survivors);
    }

    private void findDeaths(int number, int hand) {
        Block block = particles.blocks().get(number);
        Graves own = graves.get(number);
        own.count = 0;
        int count = block.count();
        float[] birth = block.birth().x();
        float[] lifetime = block.lifetime().x();
        float[] sign = signs[hand];
        float now = time;
        // Few die in any step, and this finds the candidates in loops that the JIT vectorises.
        for (int i = 0; i < count; i++) {
            sign[i] = Math.signum(birth[i] + lifetime[i] - now);
        }
        for (int i = nextInDoubt(sign, 0, count); i < count; i = nextInDoubt(sign, i + 1, count)) {
            if (isDead(block, i)) {
                if (own.count == own.indices.length) {
                    own.indices = Arrays.copyOf(own.indices, 2 * own.count);
                }
                own.indices[own.count++] = (short) i;
            }
        }
    }

    private static int nextInDoubt(float[] sign, int start, int end) {
        int offset = Arrays.mismatch(sign, start, end, ALIVE, start, end);
        return offset < 0 ? end : start + offset;
    }

    private boolean isDead(Block block, int index) {
        return time >= block.birth().x()[index] + block.lifetime().x()[index];
    }

    private void advance(int number, int hand) {
        Graves own = graves.get(number);
        for (int gap = own.first; gap < Math.min(own.first + own.count, deadCount); gap++) {
            particles.copy(survivors + gap, dead[gap]);
        }
        Block block = particles.blocks().get(number);
        Pass pass = passes[hand];
        int end = Math.min(block.count(), survivors - number * Block.SIZE);
        for (int start = 0; start < end; start = pass.end()) {
            CompiledEmitter emitter = particles.emitterOf(block, start);
            pass.aim(block, start, Math.min(particles.endOfRun(block, start), end), emitter.needs());
            pass.move(emitter.movement());
            pass.paint(emitter.visuals());
        }
    }

    private Block blockOf(int index) {
        return particles.blocks().get(index / Block.SIZE);
    }

    private void noteDeath(int index) {
        if (deadCount == dead.length) {
            dead = Arrays.copyOf(dead, 2 * deadCount);
        }
        dead[deadCount++] = index;
    }
}
