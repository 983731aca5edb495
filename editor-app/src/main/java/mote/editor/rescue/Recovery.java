package mote.editor.rescue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.application.Platform;
import mote.asset.Assets;
import mote.editor.command.Command;
import mote.editor.control.Prompts;
import mote.editor.document.Document;
import mote.editor.file.Filing;
import mote.editor.studio.Studio;
import org.jspecify.annotations.Nullable;

/** Keeps the document's unsaved work in the journal, and offers back what a crash left there. */
public final class Recovery implements AutoCloseable {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("HH:mm 'on' d MMMM", Locale.ENGLISH);

    private final Studio studio;
    private final Document document;
    private final Filing filing;
    private final Path folder;
    private final Journal journal;

    private record Found(Work work, Assets assets, ZonedDateTime written) {}

    public Recovery(Studio studio, Filing filing) {
        this.studio = studio;
        this.filing = filing;
        document = studio.document();
        folder = studio.settings().folder().resolve("recovery");
        journal = new Journal(
                folder,
                studio.host().format(),
                reason -> Platform.runLater(() -> studio.notice()
                        .set("Save often: unsaved work cannot be kept safe in " + folder + ": " + reason)));
        Stream.of(document.projectProperty(), document.modified(), document.origin(), document.stamp())
                .forEach(part -> part.subscribe(_ -> journal.keep(unsaved())));
        studio.commands()
                .add(
                        "File",
                        new Command(
                                "Recover unsaved work…",
                                () -> offerOr(() -> studio.notice().set("No crash has left any unsaved work"))));
    }

    /** Asks about the newest work that a crash left, if there is any. */
    public void offer() {
        offerOr(() -> {});
    }

    @Override
    public void close() {
        journal.close();
    }

    private @Nullable Work unsaved() {
        return document.modified().getValue()
                ? new Work(
                        document.project(),
                        document.origin().getValue(),
                        document.stamp().get())
                : null;
    }

    private void offerOr(Runnable otherwise) {
        studio.chores()
                .run(
                        "Looking for unsaved work",
                        () -> Page.abandoned(folder),
                        page -> page.ifPresentOrElse(this::read, otherwise),
                        _ -> otherwise.run());
    }

    private void read(Page page) {
        studio.chores()
                .run(
                        "Reading unsaved work",
                        () -> {
                            Work work = Work.read(page.file(), studio.host().format());
                            return new Found(
                                    work,
                                    studio.host()
                                            .newAssetLoader()
                                            .load(work.project(), work.origin().folder()),
                                    Files.getLastModifiedTime(page.file())
                                            .toInstant()
                                            .atZone(ZoneId.systemDefault()));
                        },
                        found -> ask(page, found),
                        failure -> studio.prompts()
                                .ask(
                                        "Cannot recover unsaved work",
                                        String.valueOf(failure.getMessage()),
                                        new Prompts.Answer("Set it aside", () -> {
                                            page.setAside();
                                            offer();
                                        }),
                                        later(page)));
    }

    private void ask(Page page, Found found) {
        studio.prompts()
                .ask(
                        "Recover " + found.work().origin().title() + "?",
                        "Mote stopped with changes that were not saved. The last was made at "
                                + WHEN.format(found.written()) + ".",
                        new Prompts.Answer("Recover", () -> recoverOnceFree(page, found)),
                        new Prompts.Answer("Discard", () -> {
                            page.discard();
                            offer();
                        }),
                        later(page));
    }

    /** The question about the open project's own edits may be cancelled, so the page is not held meanwhile. */
    private void recoverOnceFree(Page page, Found found) {
        if (document.modified().getValue()) {
            page.release();
            filing.leave(() -> page.reclaim().ifPresent(again -> recover(again, found)));
        } else {
            recover(page, found);
        }
    }

    private static Prompts.Answer later(Page page) {
        return new Prompts.Answer("Not now", page::release);
    }

    private void recover(Page page, Found found) {
        Work work = found.work();
        document.open(work.project(), found.assets(), work.origin());
        document.stamp().set(work.stamp());
        document.markUnsaved();
        journal.continueOn(page);
        studio.notice().set("Recovered " + work.origin().title() + ". It is not saved yet.");
    }
}
