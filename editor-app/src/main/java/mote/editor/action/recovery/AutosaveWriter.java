package mote.editor.action.recovery;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import mote.base.file.AtomicFile;
import mote.base.file.FileErrors;
import mote.model.format.ProjectFormat;
import org.jspecify.annotations.Nullable;

/** Autosaves once a second on its own thread, so that it continues even if the window hangs. */
final class AutosaveWriter implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(AutosaveWriter.class.getName());

    private final Path folder;
    private final ProjectFormat format;
    private final Consumer<String> onFailure;
    private final ScheduledExecutorService executor = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("mote-autosave").factory());

    private volatile @Nullable UnsavedProject wanted;
    private @Nullable UnsavedProject written;
    private @Nullable AutosaveFolder current;
    private boolean failing;

    /** A failure to write is reported once, on the autosave thread, and writing is retried. */
    AutosaveWriter(Path folder, ProjectFormat format, Consumer<String> onFailure) {
        this.folder = folder;
        this.format = format;
        this.onFailure = onFailure;
        executor.execute(() -> AutosaveFolder.removeUnused(folder));
        var _ = executor.scheduleWithFixedDelay(this::write, 1, 1, TimeUnit.SECONDS);
    }

    /** Sets the work to autosave; null while there are no unsaved changes. */
    void setUnsaved(@Nullable UnsavedProject work) {
        wanted = work;
    }

    /** Continues in the folder that work was recovered from, so that there is always an autosave of it. */
    void continueOn(AutosaveFolder recovered) {
        executor.execute(() -> switchTo(recovered));
    }

    /** Deletes the autosave, since the user has saved or discarded the work. */
    @Override
    public void close() {
        executor.execute(() -> switchTo(null));
        executor.close();
    }

    private void write() {
        UnsavedProject unsaved = wanted;
        try {
            if (unsaved == null) {
                switchTo(null);
            } else if (!unsaved.equals(written)) {
                current = current == null ? AutosaveFolder.create(folder) : current;
                AtomicFile.write(current.file(), unsaved.toText(format));
                written = unsaved;
            }
            failing = false;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (!failing) {
                LOG.log(System.Logger.Level.WARNING, "cannot write the autosave", e);
                onFailure.accept(e instanceof IOException disk ? FileErrors.explain(disk) : e.toString());
            }
            failing = true;
        }
    }

    private void switchTo(@Nullable AutosaveFolder next) {
        if (current != null) {
            current.discard();
        }
        current = next;
        written = null;
    }
}
