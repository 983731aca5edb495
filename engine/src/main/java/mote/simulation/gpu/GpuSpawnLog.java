package mote.simulation.gpu;

import mote.base.state.SimulationState;
import mote.kernel.glsl.ShaderSource;

/** The births of one emitter that may still be alive. */
public abstract sealed class GpuSpawnLog implements SimulationState permits GpuStepLog, StatelessSpawnLog {
    /** Bounds the memory of a great many running emitters. Beyond it the oldest litters go early. */
    static final int MAX_LITTERS = 1 << 17;

    /** Steps that a particle is kept beyond its longest life, for the rounding of its age. */
    static final int GRACE = 2;

    /** Who is told that particles of a running emitter are certainly dead. */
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
     * Equal for the swarms that one emitter has in turn as it is edited, so that each takes over the last one's
     * buffers.
     */
    public final Object seat() {
        return seat;
    }

    public final ShaderSource shaderSource() {
        return shaderSource;
    }

    /** How many particles may be alive. */
    public final int size() {
        return size;
    }

    /** About how many are alive. It knows nothing of those that colliders have killed. */
    public abstract int estimate();

    /** Takes up code in which only numbers have changed. Those born already may live as long as they could then. */
    public final void retune(ShaderSource changed, LifetimeRange newLifetimes) {
        shaderSource = changed;
        lifetimes = size == 0
                ? newLifetimes
                : new LifetimeRange(newLifetimes.shortest(), Math.max(lifetimes.longest(), newLifetimes.longest()));
    }

    /** Keeps a copy. */
    public abstract void add(SpawnBatch batch);

    /** Ends a step, whose births have been added. While prewarming, only those born in that prewarming take it. */
    public final void endStep(
            long step, float time, boolean warming, long newCapacity, ShaderSource.Providers providers) {
        shaderSource = shaderSource.following(providers);
        capacity = newCapacity;
        settle(step, time, warming);
        now = step;
    }

    abstract void settle(long step, float time, boolean warming);

    /** In steps. */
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
