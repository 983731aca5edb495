package mote.editor.action.bake;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import mote.bake.ProgressListener;
import mote.editor.context.BackgroundTasks;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.OffscreenRenderer;
import mote.simulation.particle.WorkerPool;

/** Runs one OpenGL job at a time in the background. It is called, and delivers results, on the JavaFX thread. */
public final class BakeWorker {
    private final BackgroundTasks.LatestOnly jobs;
    private final StringProperty stage = new SimpleStringProperty("");
    private final DoubleProperty fractionDone = new SimpleDoubleProperty();
    private AtomicBoolean wanted = new AtomicBoolean();

    /** What is done while the context is current. */
    public interface Job<T> {
        T run(OffscreenRenderer renderer, WorkerPool workers, ProgressListener progress) throws IOException;
    }

    public BakeWorker(BackgroundTasks tasks) {
        jobs = tasks.latestOnly("mote-bake");
    }

    /** What the job is doing; empty when there is none. */
    ObservableValue<String> stage() {
        return stage;
    }

    /** The progress of the current stage, from 0 to 1. */
    ObservableValue<Number> fractionDone() {
        return fractionDone;
    }

    /** Starts a job, cancelling the previous one. A failure is described in words that can follow a colon. */
    public <T> void start(Job<T> job, Consumer<T> then, Consumer<String> failed) {
        cancel();
        wanted = new AtomicBoolean(true);
        stage.set("Starting");
        ProgressListener progress = new Reporter(wanted);
        jobs.submit(
                () -> {
                    try (var _ = OffscreenContext.open();
                            OffscreenRenderer renderer = new OffscreenRenderer();
                            WorkerPool workers =
                                    new WorkerPool(Runtime.getRuntime().availableProcessors())) {
                        return job.run(renderer, workers, progress);
                    } catch (CancellationException _) {
                        // Nobody waits for the answer, and an unchecked exception would be logged as a fault.
                        throw new InterruptedIOException("it was cancelled");
                    }
                },
                result -> {
                    cancel();
                    then.accept(result);
                },
                failure -> {
                    cancel();
                    failed.accept(explain(failure));
                });
    }

    public void cancel() {
        wanted.set(false);
        jobs.cancel();
        stage.set("");
        fractionDone.set(0);
    }

    private static String explain(Exception failure) {
        if (failure.getCause() instanceof OutOfMemoryError) {
            return "there is not enough memory; ask for fewer or smaller frames";
        }
        if (failure instanceof FileSystemException disk && disk.getFile() != null) {
            return "cannot write " + disk.getFile() + ": " + BackgroundTasks.describe(failure);
        }
        return failure instanceof IllegalArgumentException || failure instanceof NoContextException
                ? String.valueOf(failure.getMessage())
                : BackgroundTasks.describe(failure);
    }

    /** Reports each whole percent to the UI, and ends the job once it is cancelled. */
    private final class Reporter implements ProgressListener {
        private final AtomicBoolean stillWanted;
        private int reportedPercent = -1;

        Reporter(AtomicBoolean stillWanted) {
            this.stillWanted = stillWanted;
        }

        @Override
        public void onProgress(String stageName, double done) {
            if (!stillWanted.get() || Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            if ((int) (100 * done) != reportedPercent) {
                reportedPercent = (int) (100 * done);
                Platform.runLater(() -> {
                    if (stillWanted.get()) {
                        stage.set(stageName);
                        fractionDone.set(done);
                    }
                });
            }
        }
    }
}
