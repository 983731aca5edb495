package mote.editor.context;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import mote.base.file.FileErrors;
import mote.simulation.compile.NestingException;

/**
 * Runs work that would stall the window. Tasks are submitted on the JavaFX thread, and their results are delivered
 * there.
 */
public final class BackgroundTasks implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(BackgroundTasks.class.getName());

    private final ExecutorService disk = executor("mote-files");
    private final List<ExecutorService> executors = new ArrayList<>(List.of(disk));
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("mote-clock").factory());
    private final ObservableList<String> running = FXCollections.observableArrayList();
    private boolean closed;

    /** The names of the unfinished tasks passed to {@link #run}, oldest first. */
    public ObservableList<String> running() {
        return running;
    }

    /** Runs file tasks one at a time and in order, so that two saves cannot overlap. The name reads like "Saving". */
    public <T> void run(String name, Callable<T> work, Consumer<T> then, Consumer<Exception> failed) {
        running.add(name);
        disk.execute(() -> {
            Runnable outcome = attempt(work, then, failed);
            deliver(() -> {
                running.remove(name);
                outcome.run();
            });
        });
    }

    /** Runs a task on the JavaFX thread once a second. An animation would wake that thread sixty times as often. */
    public void everySecond(Runnable task) {
        var _ = clock.scheduleWithFixedDelay(() -> deliver(task), 1, 1, TimeUnit.SECONDS);
    }

    /** Describes a failure, in words that can follow a colon. */
    public static String describe(Exception failure) {
        return switch (failure) {
            case IOException disk -> FileErrors.explain(disk);
            case NestingException nesting -> String.valueOf(nesting.getMessage());
            default -> failure.toString();
        };
    }

    /** Creates a thread for requests of which only the newest matters. */
    public LatestOnly latestOnly(String threadName) {
        return latestOnly(threadName, () -> {});
    }

    /** The same, with something for its thread to do as it ends. */
    public LatestOnly latestOnly(String threadName, Runnable cleanUp) {
        return new LatestOnly(newThread(threadName, cleanUp));
    }

    /** Returns a thread that runs every job in turn, until the editor closes, and then its clean-up. */
    public Executor inTurn(String threadName, Runnable cleanUp) {
        ExecutorService thread = newThread(threadName, cleanUp);
        return job -> {
            if (!closed) {
                thread.execute(job);
            }
        };
    }

    private ExecutorService newThread(String threadName, Runnable cleanUp) {
        executors.add(Executors.newSingleThreadExecutor(worker -> Thread.ofPlatform()
                .daemon()
                .name(threadName)
                .unstarted(() -> {
                    try {
                        worker.run();
                    } finally {
                        cleanUp.run();
                    }
                })));
        return executors.getLast();
    }

    /** Waits for files that are being written. Everything else is dropped. */
    @Override
    public void close() {
        closed = true;
        clock.shutdownNow();
        executors.stream().skip(1).forEach(ExecutorService::shutdownNow);
        disk.close();
    }

    /** Runs requests on one thread, and delivers only the newest one's result. */
    public final class LatestOnly {
        private final ExecutorService executor;
        private final AtomicLong newest = new AtomicLong();

        private LatestOnly(ExecutorService executor) {
            this.executor = executor;
        }

        /** Submits a request. A failure is only logged. */
        public <T> void submit(Supplier<T> work, Consumer<T> then) {
            submit(work::get, then, _ -> {});
        }

        public <T> void submit(Callable<T> work, Consumer<T> then, Consumer<Exception> failed) {
            long ticket = newest.incrementAndGet();
            if (closed) {
                return;
            }
            executor.execute(() -> {
                if (ticket == newest.get()) {
                    Runnable outcome = attempt(work, then, failed);
                    deliver(() -> {
                        if (ticket == newest.get()) {
                            outcome.run();
                        }
                    });
                }
            });
        }

        /** Discards the pending request's result. */
        public void cancel() {
            newest.incrementAndGet();
        }
    }

    private void deliver(Runnable outcome) {
        Platform.runLater(() -> {
            if (!closed) {
                outcome.run();
            }
        });
    }

    private static <T> Runnable attempt(Callable<T> work, Consumer<T> then, Consumer<Exception> failed) {
        try {
            T result = work.call();
            return () -> then.accept(result);
        } catch (NestingException e) {
            // The project is at fault, and the Problems panel says so.
            return () -> failed.accept(e);
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.ERROR, "background work failed", e);
            return () -> failed.accept(e);
        } catch (Exception e) {
            return () -> failed.accept(e);
        } catch (OutOfMemoryError | StackOverflowError | LinkageError e) {
            LOG.log(System.Logger.Level.ERROR, "background work failed", e);
            return () -> failed.accept(new IllegalStateException(e.toString(), e));
        }
    }

    private static ExecutorService executor(String name) {
        return Executors.newSingleThreadExecutor(
                Thread.ofPlatform().daemon().name(name).factory());
    }
}
