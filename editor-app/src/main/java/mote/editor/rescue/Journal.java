package mote.editor.rescue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import mote.disk.AtomicFile;
import mote.disk.FileErrors;
import mote.format.ProjectFormat;
import org.jspecify.annotations.Nullable;

/** Writes unsaved work down once a second, on a thread of its own, so that it goes on even if the window hangs. */
final class Journal implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Journal.class.getName());

    private final Path folder;
    private final ProjectFormat format;
    private final Consumer<String> complain;
    private final ScheduledExecutorService scribe = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("mote-journal").factory());

    private volatile @Nullable Work wanted;
    private @Nullable Work written;
    private @Nullable Page page;
    private boolean failing;

    /** A failure to write is explained once, from the journal's thread, and writing is tried again. */
    Journal(Path folder, ProjectFormat format, Consumer<String> complain) {
        this.folder = folder;
        this.format = format;
        this.complain = complain;
        var _ = scribe.scheduleWithFixedDelay(this::write, 1, 1, TimeUnit.SECONDS);
    }

    /** Null while there is nothing to lose. */
    void keep(@Nullable Work work) {
        wanted = work;
    }

    /** Carries on with the page that work was recovered from, so that the work is never on none. */
    void continueOn(Page recovered) {
        scribe.execute(() -> turnTo(recovered));
    }

    /** The designer has saved the work or let it go. */
    @Override
    public void close() {
        scribe.execute(() -> turnTo(null));
        scribe.close();
    }

    private void write() {
        Work work = wanted;
        try {
            if (work == null) {
                turnTo(null);
            } else if (!work.equals(written)) {
                page = page == null ? Page.blank(folder) : page;
                AtomicFile.write(page.file(), work.toText(format));
                written = work;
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

    private void turnTo(@Nullable Page next) {
        if (page != null) {
            page.discard();
        }
        page = next;
        written = null;
    }
}
