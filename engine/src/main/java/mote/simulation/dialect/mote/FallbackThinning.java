package mote.simulation.dialect.mote;

import mote.base.state.SimulationState;
import mote.simulation.gpu.LifetimeRange;

/**
 * Keeps a GPU or stateless emitter that runs on the CPU within the game's budget. It spawns an even fraction of its
 * particles, whose sprites are drawn larger, so that together they cover as much.
 */
final class FallbackThinning implements SimulationState {
    /** About how many particles would be alive if all were spawned, as of a time on the playback's clock. */
    private double demand;

    private double demandTime;

    /** The fraction that is spawned. It never rises, or the sprites of a burst would shrink as they die. */
    private double fraction = 1;

    private double remainder;

    /** Returns how many to spawn of some particles that are a number of seconds apart. */
    long apply(long count, double spacing, EmitterInstance instance) {
        ParticleStore store = instance.store;
        LifetimeRange lifetimes = store.emitter.gpuProgram().lifetimes();
        double lifetime = (lifetimes.shortest() + (double) lifetimes.longest()) / 2;
        double now = store.playback().time();
        demand = demand * Math.clamp(1 - (now - demandTime) / lifetime, 0, 1) + (double) count;
        demandTime = now;
        // A stream's rate tells what it will build up to, so it is as thin at its start as later.
        double seconds = instance.isEndless()
                ? lifetime
                : Math.min(lifetime, instance.launch.source().timeRange().cycleLength());
        double expected = Math.max(demand, spacing > 0 ? seconds / spacing : 0);
        int budget = store.context.system.fallbackBudget;
        if (expected * fraction > budget && store.capacity() > budget) {
            fraction = budget / expected;
            store.context.system.reportThinning(store.emitter.name());
        }
        remainder += (double) count * fraction;
        long kept = (long) remainder;
        remainder -= (double) kept;
        return kept;
    }

    float spriteScale() {
        return (float) Math.sqrt(1 / fraction);
    }

    void clear() {
        demand = 0;
        demandTime = 0;
        fraction = 1;
        remainder = 0;
    }
}
