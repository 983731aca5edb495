package mote.particle;

import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share out numbered jobs. Unlike an executor it makes no garbage for each job. The caller works too, as
 * hand 0, so one thread at a time may call.
 */
public final class Crew implements AutoCloseable {
    /** No threads but the caller's. Any number of callers may share it. */
    public static final Crew SOLO = new Crew(1);

    /** Something to do a number of times. */
    public interface Job {
        /** No two calls at once have the same {@code hand}, so it can pick a workspace. */
        void run(int number, int hand);
    }

    /** With fewer jobs than this, waking the others takes longer than doing them. */
    private static final int WORTH_SHARING = 4;

    private final int size;
    private final Phaser gate;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private Job job = (_, _) -> {};
    private int jobs;

    public Crew(int threads) {
        size = threads;
        gate = new Phaser(threads);
        for (int hand = 1; hand < threads; hand++) {
            int own = hand;
            Thread.ofPlatform().daemon().name("mote-simulation-" + hand).start(() -> serve(own));
        }
    }

    public int size() {
        return size;
    }

    /** Returns when all are done. If any throws, so does this. */
    public void run(int count, Job each) {
        if (size == 1 || count < WORTH_SHARING) {
            for (int number = 0; number < count; number++) {
                each.run(number, 0);
            }
            return;
        }
        job = each;
        jobs = count;
        next.set(0);
        gate.arriveAndAwaitAdvance();
        work(0);
        gate.arriveAndAwaitAdvance();
        switch (failure.getAndSet(null)) {
            case null -> {}
            case RuntimeException exception -> throw exception;
            case Error error -> throw error;
            case Throwable other -> throw new IllegalStateException(other);
        }
    }

    @Override
    public void close() {
        gate.forceTermination();
    }

    private void serve(int hand) {
        while (gate.arriveAndAwaitAdvance() >= 0) {
            work(hand);
            gate.arriveAndAwaitAdvance();
        }
    }

    private void work(int hand) {
        try {
            for (int number = next.getAndIncrement(); number < jobs; number = next.getAndIncrement()) {
                job.run(number, hand);
            }
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
        }
    }
}
