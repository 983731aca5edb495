package mote.simulation.particle;

import java.util.function.Consumer;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEffect;
import org.jspecify.annotations.Nullable;

/** A playing instance of an effect. */
public final class EffectInstance implements SimulationState {
    public final CompiledEffect effect;

    /** Where the game wants it to be by the end of the next frame. If it is not running, it jumps there. */
    public final Transform destination = new Transform();

    /** Its transform in this step. */
    public final Transform transform = new Transform();

    /** The fraction of particles that are spawned, from 0 to 1. */
    public float quality = 1;

    public boolean visible = true;

    /** Its handle in the public API. */
    public @Nullable Object handle;

    /** Its destination at the end of the last frame. */
    private final Transform origin = new Transform();

    private final Consumer<EffectInstance> queue;
    private int seed;
    private boolean hasExplicitSeed;
    private int generation;
    private int startedGeneration;
    private float delay;
    private int serials;
    private int retainCount;
    private boolean awaitingStart = true;

    /** It passes itself to the queue when it is restarted. */
    public EffectInstance(CompiledEffect effect, int seed, float delay, Consumer<EffectInstance> queue) {
        this.queue = queue;
        this.effect = effect;
        this.seed = seed;
        this.delay = delay;
    }

    /** From its next start on, its randomness depends on nothing but this and the file. */
    public void setSeed(long newSeed) {
        seed = Hashes.narrow(newSeed);
        hasExplicitSeed = true;
    }

    public boolean hasExplicitSeed() {
        return hasExplicitSeed;
    }

    /** Returns its seed. Unless one was set, it differs after each stop. */
    public int seed() {
        return Hashes.combine(seed, hasExplicitSeed ? 0 : generation);
    }

    /** Returns the next number for one of its emitter instances, from 0 at its last start. Their seeds depend on it. */
    public int nextSerial() {
        return serials++;
    }

    /** Returns a number that rises with each stop, which ends the emitters that were started under the old number. */
    public int generation() {
        return generation;
    }

    /** Returns the generation that started last, whether or not it has been stopped. */
    public int startedGeneration() {
        return startedGeneration;
    }

    /** Returns its delay in seconds. */
    public float delay() {
        return delay;
    }

    /**
     * Ends its emitters and sub-emitters, and its particles fire no more triggers. Live particles finish their
     * lifetimes.
     */
    public void stop() {
        generation++;
        awaitingStart = false;
    }

    /** Stops, and starts again from the beginning at its destination. */
    public void restart() {
        stop();
        startedGeneration = generation;
        delay = 0;
        awaitingStart = true;
        queue.accept(this);
    }

    /** Returns whether it is due to start. If so it jumps to its destination, and is no longer due. */
    public boolean takeStart() {
        boolean due = awaitingStart;
        awaitingStart = false;
        if (due) {
            origin.set(destination);
            serials = 0;
        }
        return due;
    }

    /** Moves to a fraction of the way from where the last frame left it to its destination. */
    public void moveTowardDestination(float fraction) {
        transform.set(fraction < 1 ? origin : destination);
        if (fraction < 1) {
            transform.approach(destination, fraction);
        }
    }

    /** A frame without a step counts too, or the next step would cover the moves of several frames. */
    public void endFrame() {
        origin.set(destination);
    }

    /**
     * Increments the count of what keeps it from finishing: emitters with their particles, paths, and pending launches.
     */
    public void retain() {
        retainCount++;
    }

    public void release() {
        retainCount--;
    }

    public boolean isFinished() {
        return retainCount == 0 && !awaitingStart;
    }
}
