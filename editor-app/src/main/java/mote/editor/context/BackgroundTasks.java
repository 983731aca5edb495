package mote.editor.context;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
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

/** Work that would stall the window. It is asked for on the JavaFX thread, and its outcome is delivered there. */
public final class BackgroundTasks implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(BackgroundTasks.class.getName());

    private final ExecutorService disk = lane("mote-files");
    private final List<ExecutorService> lanes = new ArrayList<>(List.of(disk));
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("mote-clock").factory());
    private final ObservableList<String> running = FXCollections.observableArrayList();
    private boolean closed;

    /** What {@link #run} has been asked for and not finished, oldest first. */
    public ObservableList<String> running() {
        return running;
    }

    /** One at a time and in order, so that two saves cannot cross. The name reads like "Saving". */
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

    /** On the JavaFX thread, which an animation would wake sixty times as often. */
    public void everySecond(Runnable task) {
        var _ = clock.scheduleWithFixedDelay(() -> deliver(task), 1, 1, TimeUnit.SECONDS);
    }

    /** Why work failed, to go after a colon. */
    public static String explain(Exception failure) {
        return switch (failure) {
            case IOException disk -> FileErrors.explain(disk);
            case NestingException nesting -> String.valueOf(nesting.getMessage());
            default -> failure.toString();
        };
    }

    /** A thread for questions that keep being asked anew. */
    public Latest latest(String threadName) {
        lanes.add(lane(threadName));
        return new Latest(lanes.getLast());
    }

    /** Waits for files that are being written. Everything else is dropped. */
    @Override
    public void close() {
        closed = true;
        clock.shutdownNow();
        lanes.stream().skip(1).forEach(ExecutorService::shutdownNow);
        disk.close();
    }

    /** Answers only the newest question. */
    public final class Latest {
        private final ExecutorService lane;
        private final AtomicLong newest = new AtomicLong();

        private Latest(ExecutorService lane) {
            this.lane = lane;
        }

        /** A failure is only logged. */
        public <T> void ask(Supplier<T> work, Consumer<T> then) {
            ask(work::get, then, _ -> {});
        }

        public <T> void ask(Callable<T> work, Consumer<T> then, Consumer<Exception> failed) {
            long ticket = newest.incrementAndGet();
            if (closed) {
                return;
            }
            lane.execute(() -> {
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

        /** Forgets the question that is waiting for its answer. */
        public void drop() {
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

    private static ExecutorService lane(String name) {
        return Executors.newSingleThreadExecutor(
                Thread.ofPlatform().daemon().name(name).factory());
    }
}
