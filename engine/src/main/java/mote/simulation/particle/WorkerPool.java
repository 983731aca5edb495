package mote.simulation.particle;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share out numbered jobs. Unlike an executor it allocates nothing. The caller works too, as worker 0, and
 * never waits for a worker that has not taken a job, so a busy machine costs it no more than working alone. One thread
 * at a time may call.
 */
public final class WorkerPool implements AutoCloseable {
    private static final Job IDLE = (number, worker) -> {};

    /** A pool with no threads but the caller's. Any number of callers may share it. */
    public static final WorkerPool SINGLE_THREADED = new WorkerPool(1);

    /** A task that runs once for each job number. */
    public interface Job {
        /** No two concurrent calls have the same {@code worker}, so it can select a workspace. */
        void run(int number, int worker);
    }

    /** With fewer jobs than this, waking the others takes longer than doing them. */
    private static final int MIN_PARALLEL_JOBS = 4;

    /**
     * How many nanoseconds a worker spins for more work before it sleeps. A step's batches of jobs follow each other
     * closely.
     */
    private static final long SPIN_NANOS = 200_000;

    private final Thread[] workers;

    /** How many jobs of this batch have not been taken yet; below 0 there are none either. */
    private final AtomicInteger untaken = new AtomicInteger();

    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile boolean closed;
    private Job job = IDLE;
    private int jobs;
    private boolean isRunning;

    public WorkerPool(int threads) {
        workers = new Thread[threads - 1];
        for (int worker = 1; worker < threads; worker++) {
            int index = worker;
            workers[worker - 1] = new Worker(index);
            workers[worker - 1].start();
        }
    }

    private final class Worker extends Thread {
        private final int index;

        Worker(int index) {
            super("mote-simulation-" + index);
            this.index = index;
            setDaemon(true);
        }

        @Override
        public void run() {
            workerLoop(index);
        }
    }

    /** Returns the calling thread's number as a worker. */
    public int currentWorker() {
        return Thread.currentThread() instanceof Worker worker && worker.index < size() ? worker.index : 0;
    }

    public int size() {
        return workers.length + 1;
    }

    /**
     * Runs the jobs, and returns when all are done. If any throws, so does this. Jobs that a job runs stay on its
     * thread.
     */
    public void run(int count, Job each) {
        run(count, false, each);
    }

    /** Does the same. Even two jobs are shared out if they are long. */
    public void run(int count, boolean areLong, Job each) {
        if (workers.length == 0 || count < (areLong ? 2 : MIN_PARALLEL_JOBS) || isRunning) {
            for (int number = 0, worker = currentWorker(); number < count; number++) {
                each.run(number, worker);
            }
            return;
        }
        isRunning = true;
        job = each;
        jobs = count;
        unfinished.set(count);
        untaken.set(count);
        for (int worker = 0; worker < Math.min(workers.length, count - 1); worker++) {
            LockSupport.unpark(workers[worker]);
        }
        work(0);
        for (long since = System.nanoTime(); unfinished.get() > 0; ) {
            if (System.nanoTime() - since < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(SPIN_NANOS);
            }
        }
        // Otherwise the job would keep a whole simulation from being collected.
        job = IDLE;
        isRunning = false;
        switch (failure.getAndSet(null)) {
            case null -> {}
            case RuntimeException exception -> throw exception;
            case Error error -> throw error;
            case Throwable other -> throw new IllegalStateException(other);
        }
    }

    @Override
    public void close() {
        closed = true;
        Stream.of(workers).forEach(LockSupport::unpark);
    }

    private void workerLoop(int worker) {
        for (long since = System.nanoTime(); !closed; ) {
            if (untaken.get() > 0) {
                work(worker);
                since = System.nanoTime();
            } else if (System.nanoTime() - since < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                LockSupport.park();
            }
        }
    }

    /** A worker that has taken a job keeps its batch from ending, so the fields that it then reads are that batch's. */
    private void work(int worker) {
        for (int left = untaken.getAndDecrement(); left > 0; left = untaken.getAndDecrement()) {
            try {
                job.run(jobs - left, worker);
            } catch (Throwable thrown) {
                failure.compareAndSet(null, thrown);
            }
            unfinished.decrementAndGet();
        }
    }
}
