package mote.simulation.gpu;

import mote.base.state.SimulationState;
import mote.kernel.glsl.ShaderSource;

/** The spawns of one GPU or stateless emitter whose particles may still be alive. */
public abstract sealed class GpuSpawnLog implements SimulationState permits GpuStepLog, StatelessSpawnLog {
    /** Bounds the memory of a great many emitter instances. Beyond it the oldest batches are dropped early. */
    static final int MAX_LITTERS = 1 << 17;

    /** How many steps a particle is kept beyond its maximum lifetime, to allow for the rounding of its age. */
    static final int GRACE = 2;

    /** Notified when particles of an emitter instance are certainly dead. */
    public interface ExpiryListener {
        void bury(int row, int count);
    }

    final ExpiryListener expiryListener;
    final double exactStep;
    LifetimeRange lifetimes;
    ShaderSource shaderSource;
    long now;
    long capacity;
    int size;
    private final Object seat;

    GpuSpawnLog(
            Object seat,
            ShaderSource shaderSource,
            LifetimeRange lifetimes,
            double exactStep,
            ExpiryListener expiryListener) {
        this.seat = seat;
        this.shaderSource = shaderSource;
        this.lifetimes = lifetimes;
        this.exactStep = exactStep;
        this.expiryListener = expiryListener;
    }

    /**
     * Returns a key that is equal for the successive logs of one emitter as it is edited, so that each takes over the
     * previous one's buffers.
     */
    public final Object seat() {
        return seat;
    }

    public final ShaderSource shaderSource() {
        return shaderSource;
    }

    /** Returns how many particles may be alive. */
    public final int size() {
        return size;
    }

    /** Estimates how many particles are alive. It does not know of those that colliders have killed. */
    public abstract int estimate();

    /**
     * Switches to code in which only numbers have changed. Existing particles may live as long as they could before.
     */
    public final void retune(ShaderSource changed, LifetimeRange newLifetimes) {
        shaderSource = changed;
        lifetimes = size == 0
                ? newLifetimes
                : new LifetimeRange(newLifetimes.shortest(), Math.max(lifetimes.longest(), newLifetimes.longest()));
    }

    /** Adds a copy of a batch. */
    public abstract void add(SpawnBatch batch);

    /**
     * Ends a step, whose spawns have been added. While prewarming, only the particles spawned in that prewarming are
     * advanced.
     */
    public final void endStep(
            long step, float time, boolean warming, long newCapacity, ShaderSource.Providers providers) {
        shaderSource = shaderSource.following(providers);
        capacity = newCapacity;
        settle(step, time, warming);
        now = step;
    }

    abstract void settle(long step, float time, boolean warming);

    /** Returns the age, in steps, beyond which a particle is certainly dead. */
    final double greatestAge() {
        return lifetimes.longest() / exactStep + GRACE;
    }

    final double survivors(SpawnBatch batch) {
        int samples = Math.min(batch.count, 16);
        double share = 0;
        for (int i = 0; i < samples; i++) {
            share += lifetimes.survivors(batch.age((i + 0.5) * batch.count / samples - 0.5, now) * exactStep) / samples;
        }
        return share * batch.count;
    }
}
