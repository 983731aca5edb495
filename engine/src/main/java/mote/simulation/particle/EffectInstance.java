package mote.simulation.particle;

import java.util.Arrays;
import java.util.function.Consumer;
import mote.base.math.Hashes;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEffect;
import org.jspecify.annotations.Nullable;

/** One playing of an effect. */
public final class EffectInstance implements SimulationState {
    public final CompiledEffect effect;

    /** Where the game wants it to be by the end of the next frame. If it is not running, it jumps there. */
    public final Transform destination = new Transform();

    /** Where it is in this step. */
    public final Transform transform = new Transform();

    /** The share of births that take place, from 0 to 1. */
    public float quality = 1;

    public boolean visible = true;

    /** What the public interface calls it. */
    public @Nullable Object handle;

    private final Consumer<EffectInstance> queue;
    private int seed;
    private boolean seedWasChosen;
    private int run;
    private int startedRun;
    private float delay;
    private int serials;
    private int holds;
    private boolean awaitingStart = true;

    /** The queue is where it puts itself to be started again. */
    public EffectInstance(CompiledEffect effect, int seed, float delay, Consumer<EffectInstance> queue) {
        this.queue = queue;
        this.effect = effect;
        this.seed = seed;
        this.delay = delay;
    }

    /** From its next start on, its randomness depends on nothing but this and the file. */
    public void chooseSeed(long chosen) {
        seed = Hashes.narrow(chosen);
        seedWasChosen = true;
    }

    public boolean seedWasChosen() {
        return seedWasChosen;
    }

    /** Unless it was chosen, it differs after each stop. */
    public int seed() {
        return Hashes.fold(seed, seedWasChosen ? 0 : run);
    }

    /** Counts the emitters of this run, for a dialect that seeds them by their order. */
    public int nextSerial() {
        return serials++;
    }

    /** Rises with each stop, which ends the emitters that were started under the old number. */
    public int run() {
        return run;
    }

    /** The number of the run that started last, whether or not it has been stopped. */
    public int startedRun() {
        return startedRun;
    }

    /** Seconds. */
    public float delay() {
        return delay;
    }

    /** Ends its emitters, and any that they have started looping. The particles live out their lives. */
    public void stop() {
        run++;
        awaitingStart = false;
    }

    /** Stops, and starts again from the beginning at its destination. */
    public void restart() {
        stop();
        startedRun = run;
        delay = 0;
        awaitingStart = true;
        queue.accept(this);
    }

    /** Whether it is due to start. If so it jumps to its destination, and is due no longer. */
    public boolean takeStart() {
        boolean due = awaitingStart;
        awaitingStart = false;
        if (due) {
            transform.set(destination);
            serials = 0;
        }
        return due;
    }

    /** Covers one step's share of the way to its destination. */
    public void glide(int stepsLeft) {
        if (stepsLeft <= 1) {
            transform.set(destination);
            return;
        }
        for (int lane = 0; lane < 3; lane++) {
            transform.place[lane] += (destination.place[lane] - transform.place[lane]) / stepsLeft;
        }
        transform.size += (destination.size - transform.size) / stepsLeft;
        if (!Arrays.equals(transform.turn, destination.turn)) {
            Quaternions.approach(transform.turn, destination.turn, 1f / stepsLeft);
        }
    }

    /** Whatever keeps it from having finished takes a hold: an emitter with its particles, a path, or a wait. */
    public void hold() {
        holds++;
    }

    public void release() {
        holds--;
    }

    public boolean isFinished() {
        return holds == 0 && !awaitingStart;
    }
}
