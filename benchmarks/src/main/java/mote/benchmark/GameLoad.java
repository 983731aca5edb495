package mote.benchmark;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * A busy game: moving instances of some files' effects, each replaced as it ends. It calls only what the first
 * release's API has too, so that it can time both.
 */
final class GameLoad {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** The instances start over this many frames, so that they do not end together. */
    private static final int START_FRAMES = 300;

    static final Matrix4fc VIEW = new Matrix4f().lookAt(23, 25, 90, 30, 0, 20, 0, 1, 0);
    static final Matrix4fc PROJECTION = new Matrix4f().perspective(0.8f, 16f / 9, 0.1f, 500);

    final @Nullable PlayingEffect[] instances;

    /** Whether frames last up to 5 % more or less than a step, as a real game's do, so that drawing interpolates. */
    boolean hasUnevenFrames;

    /** Whether {@link OtherWork} comes before each frame. It is not timed. */
    boolean emptiesCaches;

    private final List<ParticleSystem> systems;
    private final IntFunction<PlayingEffect> play;
    private final Runnable fillDrawLists;
    private final LongSupplier clock;
    private int frame;

    /** Milliseconds, and the bytes that this thread allocates, for a frame. */
    record Figures(double step, double drawList, double mean, long bytes) {
        double frame() {
            return step + drawList;
        }
    }

    /**
     * On one thread it measures that thread's CPU time, which other work on the machine disturbs less.
     *
     * @param play starts the instance that has an index
     */
    GameLoad(
            List<ParticleSystem> systems,
            int threads,
            int count,
            IntFunction<PlayingEffect> play,
            Runnable fillDrawLists) {
        this.systems = systems;
        this.play = play;
        this.fillDrawLists = fillDrawLists;
        instances = new PlayingEffect[count];
        clock = threads == 1 ? THREADS::getCurrentThreadCpuTime : System::nanoTime;
    }

    /** Returns the medians of some frames. What else the game does counts towards the step. */
    Figures measure(int frames, Runnable extra) {
        double[] steps = new double[frames];
        double[] drawLists = new double[frames];
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < frames; i++, frame++) {
            double seconds = hasUnevenFrames ? (1 + 0.05 * Math.sin(frame * 1.7)) / 60 : 1.0 / 60 + 1e-9;
            if (emptiesCaches) {
                OtherWork.emptyCaches();
            }
            long start = clock.getAsLong();
            move();
            extra.run();
            for (int system = 0; system < systems.size(); system++) {
                systems.get(system).update(seconds);
            }
            long stepped = clock.getAsLong();
            fillDrawLists.run();
            steps[i] = (double) (stepped - start) / 1e6;
            drawLists[i] = (double) (clock.getAsLong() - stepped) / 1e6;
        }
        long bytes = (THREADS.getCurrentThreadAllocatedBytes() - allocated) / frames;
        double mean = (Arrays.stream(steps).sum() + Arrays.stream(drawLists).sum()) / frames;
        return new Figures(Timing.median(steps), Timing.median(drawLists), mean, bytes);
    }

    Figures measure(int frames) {
        return measure(frames, () -> {});
    }

    /** Starts at once those that have not started yet, as a level does. */
    void startAll() {
        frame = Math.max(frame, START_FRAMES);
    }

    /** Stops the instances that are next in turn, and starts others in their places. */
    void replace(int count) {
        for (int i = 0; i < count; i++) {
            int index = (frame * count + i) % instances.length;
            PlayingEffect instance = instances[index];
            if (instance != null) {
                instance.stop();
                instances[index] = play.apply(index);
                place(index);
            }
        }
    }

    private void move() {
        int interval = Math.max(START_FRAMES / Math.max(instances.length, 1), 1);
        for (int i = 0; i < instances.length; i++) {
            PlayingEffect instance = instances[i];
            if (instance == null ? frame >= i * interval % START_FRAMES : instance.isFinished()) {
                instances[i] = play.apply(i);
            }
            place(i);
        }
    }

    private void place(int index) {
        PlayingEffect instance = instances[index];
        int row = index / 20;
        if (instance != null) {
            instance.moveTo((float) (index % 20 * 3 + Math.sin(frame * 0.03)), 0, (float) (row * 3));
        }
    }
}
