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
    public EffectPlayback playback;

    /** Whether a stop started it, or its earliest ancestor. Nothing ends such an emitter but its own duration. */
    public boolean isOutro;

    /** How many triggers lie between it and its effect. */
    public int depth;

    private int particles;
    public boolean ended;
    private double remainder;

    @SuppressWarnings("NullAway.Init") // A row is filled in as soon as it is claimed.
    protected RunningEmitter(int row) {
        this.row = row;
    }

    public abstract CompiledEmitter emitter();

    /** Resets it, as one of an effect's own emitters or as a sub-emitter of another. */
    public final void attach(EffectPlayback effect, @Nullable RunningEmitter parent) {
        playback = effect;
        isOutro = parent != null && parent.isOutro;
        depth = parent == null ? 0 : parent.depth + 1;
        ended = false;
        particles = 0;
        remainder = INITIAL_REMAINDER;
        effect.retain();
    }

    public final boolean mayTrigger() {
        return !isEffectStopped() && depth < emitter().subEmitters().depthLimit();
    }

    public final boolean isFinished() {
        return ended && particles == 0;
    }

    public final int particles() {
        return particles;
    }

    /** Counts particles that it has spawned or, below 0, that have died. */
    public final void addParticles(int count) {
        particles += count;
        playback.particles += count;
    }

    /** Whether its effect has been stopped, and it with it. */
    public boolean isEffectStopped() {
        return playback.isStopped() && !isOutro;
    }

    /** Returns how many of some particles are spawned at its effect's quality. Fractions are carried over. */
    public final long applyQuality(long count) {
        float quality = quality();
        if (quality >= 1) {
            return count;
        }
        remainder += (double) count * quality;
        long kept = (long) remainder;
        remainder -= (double) kept;
        return kept;
    }

    protected float quality() {
        return playback.quality() * playback.detailQuality;
    }
}
