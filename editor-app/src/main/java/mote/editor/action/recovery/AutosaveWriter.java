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
    private final Consumer<String> complain;
    private final ScheduledExecutorService scribe = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("mote-autosave").factory());

    private volatile @Nullable UnsavedProject wanted;
    private @Nullable UnsavedProject written;
    private @Nullable AutosaveFolder page;
    private boolean failing;

    /** A failure to write is reported once, on the autosave thread, and writing is retried. */
    AutosaveWriter(Path folder, ProjectFormat format, Consumer<String> complain) {
        this.folder = folder;
        this.format = format;
        this.complain = complain;
        var _ = scribe.scheduleWithFixedDelay(this::write, 1, 1, TimeUnit.SECONDS);
    }

    /** Sets the work to autosave; null while there are no unsaved changes. */
    void keep(@Nullable UnsavedProject work) {
        wanted = work;
    }

    /** Continues in the folder that work was recovered from, so that there is always an autosave of it. */
    void continueOn(AutosaveFolder recovered) {
        scribe.execute(() -> turnTo(recovered));
    }

    /** Deletes the autosave, since the user has saved or discarded the work. */
    @Override
    public void close() {
        scribe.execute(() -> turnTo(null));
        scribe.close();
    }

    private void write() {
        UnsavedProject unsaved = wanted;
        try {
            if (unsaved == null) {
                turnTo(null);
            } else if (!unsaved.equals(written)) {
                page = page == null ? AutosaveFolder.blank(folder) : page;
                AtomicFile.write(page.file(), unsaved.toText(format));
                written = unsaved;
            }
            failing = false;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (!failing) {
                LOG.log(System.Logger.Level.WARNING, "cannot write the autosave", e);
                complain.accept(e instanceof IOException disk ? FileErrors.explain(disk) : e.toString());
            }
            failing = true;
        }
    }

    private void turnTo(@Nullable AutosaveFolder next) {
        if (page != null) {
            page.discard();
        }
        page = next;
        written = null;
    }
}
