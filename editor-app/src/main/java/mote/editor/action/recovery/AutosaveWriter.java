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

/** Writes unsaved work down once a second, on a thread of its own, so that it goes on even if the window hangs. */
final class AutosaveWriter implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(AutosaveWriter.class.getName());

    private final Path folder;
    private final ProjectFormat format;
    private final Consumer<String> complain;
    private final ScheduledExecutorService scribe = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("mote-journal").factory());

    private volatile @Nullable UnsavedProject wanted;
    private @Nullable UnsavedProject written;
    private @Nullable AutosaveFolder page;
    private boolean failing;

    /** A failure to write is explained once, from the journal's thread, and writing is tried again. */
    AutosaveWriter(Path folder, ProjectFormat format, Consumer<String> complain) {
        this.folder = folder;
        this.format = format;
        this.complain = complain;
        var _ = scribe.scheduleWithFixedDelay(this::write, 1, 1, TimeUnit.SECONDS);
    }

    /** Null while there is nothing to lose. */
    void keep(@Nullable UnsavedProject work) {
        wanted = work;
    }

    /** Carries on with the page that work was recovered from, so that the work is never on none. */
    void continueOn(AutosaveFolder recovered) {
        scribe.execute(() -> turnTo(recovered));
    }

    /** The designer has saved the work or let it go. */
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
                LOG.log(System.Logger.Level.WARNING, "cannot write the journal", e);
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
