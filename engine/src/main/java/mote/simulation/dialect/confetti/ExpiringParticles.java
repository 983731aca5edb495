package mote.simulation.dialect.confetti;

import java.util.Arrays;
import mote.base.state.SimulationState;
import mote.simulation.particle.ParticleBlock;

/** The particles of one block that will be dead at the next step, in the order of their indices. */
final class ExpiringParticles implements SimulationState {
    private static final float[] ALIVE = new float[ParticleBlock.SIZE];

    static {
        Arrays.fill(ALIVE, 1);
    }

    /** The index of its first entry among all the dying particles of its pool. */
    int first;

    private int count;

    /** Each particle's index and row. The row is recorded now, while threads share the cost of fetching it. */
    private int[] entries = new int[32];

    static boolean isDead(ParticleBlock block, int index, float time) {
        return time >= block.spawnTime().x()[index] + block.lifetime().x()[index];
    }

    int count() {
        return count;
    }

    int index(int number) {
        return entries[2 * number];
    }

    int row(int number) {
        return entries[2 * number + 1];
    }

    void clear() {
        count = 0;
    }

    /** Adds the particles of a range that are dead at a time. It overwrites the work array. */
    void find(ParticleBlock block, int start, int end, float time, float[] work) {
        float[] spawnTime = block.spawnTime().x();
        float[] lifetime = block.lifetime().x();
        // Few die in any step, and this finds the candidates in loops that the JIT vectorises.
        for (int i = start; i < end; i++) {
            work[i] = Math.signum(spawnTime[i] + lifetime[i] - time);
        }
        for (int i = nextCandidate(work, start, end); i < end; i = nextCandidate(work, i + 1, end)) {
            if (isDead(block, i, time)) {
                add(i);
            }
        }
        for (int number = 0; number < count; number++) {
            entries[2 * number + 1] = block.row()[index(number)];
        }
    }

    private void add(int index) {
        if (2 * count == entries.length) {
            entries = Arrays.copyOf(entries, 2 * entries.length);
        }
        entries[2 * count++] = index;
    }

    private static int nextCandidate(float[] signs, int start, int end) {
        int offset = Arrays.mismatch(signs, start, end, ALIVE, start, end);
        return offset < 0 ? end : start + offset;
    }
}
