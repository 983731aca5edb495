package mote.simulation.particle;

import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEmitter;
import org.jspecify.annotations.Nullable;

/**
 * An emitter instance of either dialect. Its row stays in use after it has ended, for as long as any of its particles
 * lives.
 */
public abstract class RunningEmitter implements SimulationState {
    /** Just under one, so that the first particle is spawned however low the quality is. */
    private static final double INITIAL_REMAINDER = 0.999;

    public final int row;
    public EffectInstance effectInstance;

    /** The generation of its effect instance when it, or its earliest ancestor, was started. */
    public int generation;

    /** How many triggers lie between it and its effect. */
    public int depth;

    public int particles;
    public boolean ended;
    private double remainder;

    @SuppressWarnings("NullAway.Init") // A row is filled in as soon as it is claimed.
    protected RunningEmitter(int row) {
        this.row = row;
    }

    public abstract CompiledEmitter emitter();

    /** Resets it, as one of an effect's own emitters or as a sub-emitter of another. */
    public final void attach(EffectInstance effect, @Nullable RunningEmitter parent) {
        effectInstance = effect;
        generation = parent == null ? effect.generation() : parent.generation;
        depth = parent == null ? 0 : parent.depth + 1;
        ended = false;
        remainder = INITIAL_REMAINDER;
        effect.retain();
    }

    public final boolean mayTrigger() {
        return !isEffectStopped() && depth < emitter().subEmitters().depthLimit();
    }

    public final boolean isFinished() {
        return ended && particles == 0;
    }

    /** Whether its effect has been stopped since it started. */
    public final boolean isEffectStopped() {
        return effectInstance.generation() != generation;
    }

    /** Returns how many of some particles are spawned at its effect's quality. Fractions are carried over. */
    public final long applyQuality(long count) {
        if (effectInstance.quality >= 1) {
            return count;
        }
        remainder += (double) count * effectInstance.quality;
        long kept = (long) remainder;
        remainder -= (double) kept;
        return kept;
    }
}
