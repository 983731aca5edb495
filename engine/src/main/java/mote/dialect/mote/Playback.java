package mote.dialect.mote;

import java.util.function.Consumer;
import mote.compile.CompiledEffect;

/** One playing of an effect, as its {@code mote} emitters know it. */
public final class Playback {
    final CompiledEffect effect;
    final int seed;
    final float[] position = new float[3];
    private final float[] destination = new float[3];
    /** Rises with each stop, which ends the emitters that were started under the old number. */
    int run;

    float delay;
    private final Consumer<Playback> queue;
    private boolean awaitingStart = true;
    private long lastGlide;

    /** The queue is where it puts itself to be started again. */
    Playback(CompiledEffect effect, int seed, float delay, Consumer<Playback> queue) {
        this.queue = queue;
        this.effect = effect;
        this.seed = seed;
        this.delay = delay;
    }

    /**
     * Takes it to a place by the end of the next frame, bearing particles along the way. If it is not running, it
     * jumps.
     */
    public void moveTo(float x, float y, float z) {
        destination[0] = x;
        destination[1] = y;
        destination[2] = z;
    }

    /** Ends its emitters, and any that they have started looping. The particles live out their lives. */
    public void stop() {
        run++;
        awaitingStart = false;
    }

    /** Stops, and starts again from the beginning, with new randomness, at the place last moved to. */
    public void restart() {
        stop();
        delay = 0;
        awaitingStart = true;
        queue.accept(this);
    }

    /** Whether it is due to start. If so it jumps to its destination, and is due no longer. */
    boolean takeStart() {
        boolean due = awaitingStart;
        awaitingStart = false;
        if (due) {
            System.arraycopy(destination, 0, position, 0, 3);
        }
        return due;
    }

    /** Covers one step's share of the way, however often it is asked to in that step. */
    void glide(int stepsLeft, long step) {
        if (step == lastGlide) {
            return;
        }
        lastGlide = step;
        for (int lane = 0; lane < 3; lane++) {
            position[lane] = stepsLeft <= 1
                    ? destination[lane]
                    : position[lane] + (destination[lane] - position[lane]) / stepsLeft;
        }
    }
}
