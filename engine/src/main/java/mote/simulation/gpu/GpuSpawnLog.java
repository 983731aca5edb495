package mote.simulation.gpu;

import mote.base.state.SimulationState;
import mote.kernel.glsl.EmitterShader;

/** The spawns of one GPU or stateless emitter whose particles may still be alive. */
public abstract sealed class GpuSpawnLog implements SimulationState permits GpuStepLog, StatelessSpawnLog {
    /** Bounds the memory of a great many emitter instances. Beyond it the oldest batches are dropped early. */
    static final int MAX_BATCHES = 1 << 17;

    /** How many steps a particle is kept beyond its maximum lifetime, to allow for the rounding of its age. */
    static final int GRACE_STEPS = 2;

    /** Notified when particles of an emitter instance are certainly dead. */
    public interface ExpiryListener {
        void onExpired(int row, int count);
    }

    final ExpiryListener expiryListener;
    final double exactStep;
    LifetimeRange lifetimes;
    EmitterShader emitterShader;
    long now;
    long capacity;
    int size;
    private final Object bufferKey;

    GpuSpawnLog(
            Object bufferKey,
            EmitterShader emitterShader,
            LifetimeRange lifetimes,
            double exactStep,
            ExpiryListener expiryListener) {
        this.bufferKey = bufferKey;
        this.emitterShader = emitterShader;
        this.lifetimes = lifetimes;
        this.exactStep = exactStep;
        this.expiryListener = expiryListener;
    }

    /**
     * Returns a key that is equal for the successive logs of one emitter as it is edited, so that each takes over the
     * previous one's buffers.
     */
    public final Object bufferKey() {
        return bufferKey;
    }

    public final EmitterShader emitterShader() {
        return emitterShader;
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
    public final void updateValues(EmitterShader changed, LifetimeRange newLifetimes) {
        emitterShader = changed;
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
            long step,
            float time,
            boolean prewarming,
            long newCapacity,
            EmitterShader.Providers providers,
            float[] spaces) {
        emitterShader = emitterShader.withProvidedValues(providers);
        capacity = newCapacity;
        finishStep(step, time, prewarming, spaces);
        now = step;
    }

    abstract void finishStep(long step, float time, boolean prewarming, float[] spaces);

    /** Returns the age, in steps, beyond which a particle is certainly dead. */
    final double maxAge() {
        return lifetimes.longest() / exactStep + GRACE_STEPS;
    }

    final double estimateAlive(SpawnBatch batch) {
        int samples = Math.min(batch.count, 16);
        double fraction = 0;
        for (int i = 0; i < samples; i++) {
            fraction += lifetimes.aliveFraction(batch.age((i + 0.5) * batch.count / samples - 0.5, now) * exactStep)
                    / samples;
        }
        return fraction * batch.count;
    }
}
