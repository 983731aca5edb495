package mote.editor.action.recovery;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.application.Platform;
import mote.editor.action.file.FileCommands;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.PromptOverlay;
import mote.model.asset.LoadedAssets;
import org.jspecify.annotations.Nullable;

/** Autosaves the document's unsaved work, and offers to recover what a crash left. */
public final class CrashRecovery implements AutoCloseable {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("HH:mm 'on' d MMMM", Locale.ENGLISH);

    private final EditorContext context;
    private final Document document;
    private final FileCommands fileCommands;
    private final Path folder;
    private final AutosaveWriter autosave;

    private record Found(UnsavedProject unsaved, LoadedAssets assets, ZonedDateTime written) {}

    public CrashRecovery(EditorContext context, FileCommands fileCommands) {
        this.context = context;
        this.fileCommands = fileCommands;
        document = context.document();
        folder = context.settings().folder().resolve("recovery");
        autosave = new AutosaveWriter(
                folder,
                context.services().format(),
                reason -> Platform.runLater(() -> context.notice()
                        .set("Save often: unsaved work cannot be kept safe in " + folder + ": " + reason)));
        Stream.of(document.projectProperty(), document.modified(), document.location(), document.fileVersion())
                .forEach(part -> part.subscribe(_ -> autosave.setUnsaved(unsaved())));
        context.commands()
                .add(
                        "File",
                        new Command(
                                "Recover unsaved work…",
                                () -> offerOr(() -> context.notice().set("No crash has left any unsaved work"))));
    }

    /** Asks about the newest work that a crash left, if there is any. */
    public void offer() {
        offerOr(() -> {});
    }

    @Override
    public void close() {
        autosave.close();
    }

    private @Nullable UnsavedProject unsaved() {
        return document.modified().getValue()
                ? new UnsavedProject(
                        document.project(),
                        document.location().getValue(),
                        document.fileVersion().get())
                : null;
    }

    private void offerOr(Runnable otherwise) {
        context.tasks()
                .run(
                        "Looking for unsaved work",
                        () -> AutosaveFolder.abandoned(folder),
                        autosaveFolder -> autosaveFolder.ifPresentOrElse(this::read, otherwise),
                        _ -> otherwise.run());
    }

    private void read(AutosaveFolder autosaveFolder) {
        context.tasks()
                .run(
                        "Reading unsaved work",
                        () -> {
                            UnsavedProject unsaved = UnsavedProject.read(
                                    autosaveFolder.file(), context.services().format());
                            return new Found(
                                    unsaved,
                                    context.services()
                                            .newAssetLoader()
                                            .load(
                                                    unsaved.project(),
                                                    unsaved.location().folder()),
                                    Files.getLastModifiedTime(autosaveFolder.file())
                                            .toInstant()
                                            .atZone(ZoneId.systemDefault()));
                        },
                        found -> ask(autosaveFolder, found),
                        failure -> context.prompts()
                                .ask(
                                        "Cannot recover unsaved work",
                                        String.valueOf(failure.getMessage()),
                                        new PromptOverlay.Answer("Set it aside", () -> {
                                            autosaveFolder.markDamaged();
                                            offer();
                                        }),
                                        later(autosaveFolder)));
    }

    private void ask(AutosaveFolder autosaveFolder, Found found) {
        context.prompts()
                .ask(
                        "Recover " + found.unsaved().location().title() + "?",
                        "Mote stopped with changes that were not saved. The last was made at "
                                + WHEN.format(found.written()) + ".",
                        new PromptOverlay.Answer("Recover", () -> recoverOnceFree(autosaveFolder, found)),
                        new PromptOverlay.Answer("Discard", () -> {
                            autosaveFolder.discard();
                            offer();
                        }),
                        later(autosaveFolder));
    }

    /** The prompt about the open project's own edits may be cancelled, so the folder is not held meanwhile. */
    private void recoverOnceFree(AutosaveFolder autosaveFolder, Found found) {
        if (document.modified().getValue()) {
            autosaveFolder.release();
            fileCommands.confirmClose(() -> autosaveFolder.reclaim().ifPresent(again -> recover(again, found)));
        } else {
            recover(autosaveFolder, found);
        }
    }

    private static PromptOverlay.Answer later(AutosaveFolder autosaveFolder) {
        return new PromptOverlay.Answer("Not now", autosaveFolder::release);
    }

    private void recover(AutosaveFolder autosaveFolder, Found found) {
        UnsavedProject unsaved = found.unsaved();
        document.open(unsaved.project(), found.assets(), unsaved.location());
        document.fileVersion().set(unsaved.fileVersion());
        document.markUnsaved();
        autosave.continueOn(autosaveFolder);
        context.notice().set("Recovered " + unsaved.location().title() + ". It is not saved yet.");
    }
}
