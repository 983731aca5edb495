package mote.web.replacement;

import java.lang.ref.Cleaner;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;

/** A page's script has one thread. */
@SuppressWarnings("DoNotCallSuggester") // No source calls a replacement.
public final class SingleThread {
    private SingleThread() {}

    @Replaces(WorkerPool.class)
    public static void run(WorkerPool pool, int count, boolean areLong, WorkerPool.Job each) {
        for (int number = 0; number < count; number++) {
            each.run(number, 0);
        }
    }

    @Replaces(WorkerPool.class)
    public static int currentWorker(WorkerPool pool) {
        return 0;
    }

    @Replaces(WorkerPool.class)
    public static void close(WorkerPool pool) {}

    @Replaces(Thread.class)
    public static void start(Thread thread) {
        throw new UnsupportedOperationException("the browser simulates on one thread");
    }

    /** The engine cleans up only after threads, so it registers nothing. */
    @Replaces(Cleaner.class)
    public static @Nullable Cleaner create() {
        return null;
    }

    @Replaces(Cleaner.class)
    public static Cleaner.Cleanable register(Cleaner cleaner, Object owner, Runnable action) {
        throw new UnsupportedOperationException("the browser simulates on one thread");
    }

    @Replaces(Arrays.class)
    public static void parallelPrefix(long[] values, LongBinaryOperator operator) {
        for (int i = 1; i < values.length; i++) {
            values[i] = operator.applyAsLong(values[i - 1], values[i]);
        }
    }
}
