package mote.editor.action.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import mote.base.file.FileVersion;
import mote.base.problem.TargetRuntime;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.document.Document;
import mote.editor.model.document.DocumentLocation;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.ProjectTemplates;
import mote.editor.panel.problem.ProblemList;
import mote.editor.panel.problem.ProblemRow;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.PromptOverlay;
import mote.interop.importer.SourceFormat;
import mote.model.asset.AssetPathResolver;
import mote.model.asset.LoadedAssets;
import mote.model.format.Diagnostic;
import mote.model.format.ParsedProject;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.preset.Presets;

/** The New, Open and Save commands. */
public final class FileCommands {
    private static final int MAX_ERRORS_SHOWN = 100;

    private final EditorContext context;
    private final Document document;
    private final RecentFiles recent;
    private final ImportPrompt imports;

    private record Opened(
            FileVersion version,
            Path folder,
            ParsedProject source,
            LoadedAssets assets,
            List<Diagnostic> diagnostics) {}

    public FileCommands(EditorContext context) {
        this.context = context;
        document = context.document();
        recent = new RecentFiles(context.settings());
        imports = new ImportPrompt(context, this::open, this::showOpenErrors);
        CommandRegistry commands = context.commands();
        commands.add(
                "File",
                new Command("New", this::startNew).keys("Shortcut+N"),
                new Command("New 2D", this::startNewPlanar).keys("Shortcut+Shift+N"));
        commands.add(
                "File/New from a preset",
                Presets.names().stream()
                        .map(name -> new Command(DisplayNames.ofBuiltIn(name), () -> openPreset(name)))
                        .toArray(Command[]::new));
        commands.add("File", new Command("Open…", this::chooseAndOpen).keys("Shortcut+O"));
        commands.addDynamic(
                "File/Open recent",
                recent.files()
                        .map(files -> files.stream()
                                .map(file ->
                                        new Command(file.getFileName() + "  —  " + file.getParent(), () -> open(file)))
                                .toList()));
        commands.add("File", new Command("Import…", () -> choose("Import an effect", FileDialogs.Kind.IMPORTS)));
        commands.add(
                "File",
                new Command("Save", () -> save(() -> {})).keys("Shortcut+S"),
                new Command("Save as…", () -> saveAs(() -> {})).keys("Shortcut+Shift+S"));
    }

    public void startNew() {
        start("Untitled", ProjectTemplates::project);
    }

    public void startNewPlanar() {
        start("Untitled", ProjectTemplates::planarProject);
    }

    /** The recent files, newest first. */
    public List<Path> recentFiles() {
        return recent.files().getValue();
    }

    /** Opens an unsaved copy. */
    public void openPreset(String name) {
        start(
                DisplayNames.ofBuiltIn(name),
                () -> context.services().preset(name).project());
    }

    /**
     * Opens a file, or imports one of another tool. The current project stays until the file has been read and unsaved
     * changes have been dealt with.
     */
    public void open(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        context.services().shares().trust(absolute);
        if (SourceFormat.of(absolute).isPresent()) {
            imports.show(absolute);
        } else {
            open(absolute, List.of());
        }
    }

    /** The warnings are listed with the file's own until it is saved. */
    private void open(Path absolute, List<Diagnostic> warnings) {
        String name = String.valueOf(absolute.getFileName());
        context.tasks()
                .run(
                        "Opening " + name,
                        () -> {
                            // First, so that a change while it is being read is noticed later.
                            FileVersion version = FileVersion.of(absolute);
                            ParsedProject source = context.services().format().read(absolute);
                            Path folder = AssetPathResolver.folderOf(absolute, source.project());
                            return new Opened(
                                    version,
                                    folder,
                                    source,
                                    context.services().newAssetLoader().load(source.project(), folder),
                                    Stream.concat(
                                                    warnings.stream(),
                                                    source.diagnose(source.problems(), TargetRuntime.MOTE).stream())
                                            .toList());
                        },
                        opened -> {
                            if (opened.source().isDamaged()) {
                                showOpenErrors(name, opened.diagnostics());
                                return;
                            }
                            confirmClose(() -> {
                                boolean isMoteFile =
                                        opened.source().isMote() && FileDialogs.Kind.MOTE.includes(absolute);
                                document.open(
                                        opened.source().project(),
                                        opened.assets(),
                                        new DocumentLocation(
                                                name,
                                                opened.folder(),
                                                isMoteFile ? absolute : null,
                                                opened.diagnostics()));
                                document.fileVersion().set(opened.version());
                                recent.add(absolute);
                                context.notice().set("Opened " + absolute);
                            });
                        },
                        failure -> {
                            if (failure instanceof UnreadableProjectException unreadable) {
                                showOpenErrors(name, List.of(unreadable.diagnostic()));
                            } else {
                                context.prompts().showMessage("Cannot open " + name, BackgroundTasks.describe(failure));
                            }
                        });
    }

    /** Continues once the open project may be closed: it is unmodified, it has been saved, or the user discards it. */
    public void confirmClose(Runnable then) {
        FileVersion known = document.fileVersion().get();
        // The file may have gone since it was last looked at.
        boolean isLost = document.fileIsLost().get() || (known != null && !Files.exists(known.file()));
        if (!isLost && !document.modified().getValue()) {
            then.run();
            return;
        }
        context.prompts()
                .ask(
                        isLost
                                ? "Save " + location().title() + "?"
                                : "Save the changes to " + location().title() + "?",
                        isLost
                                ? "Its file has been deleted or damaged, so this may be the only copy."
                                : "If you don't, they will be lost.",
                        new PromptOverlay.Answer("Save", () -> save(then)),
                        new PromptOverlay.Answer("Don't save", then),
                        PromptOverlay.Answer.CANCEL);
    }

    /** Opens an unsaved project, which is made in the background. */
    public void start(String title, Callable<Project> factory) {
        DocumentLocation location = DocumentLocation.unsaved(title);
        context.tasks()
                .run(
                        "Opening " + title,
                        () -> {
                            Project project = factory.call();
                            return Map.entry(
                                    project, context.services().newAssetLoader().load(project, location.folder()));
                        },
                        loaded -> confirmClose(() -> {
                            document.open(loaded.getKey(), loaded.getValue(), location);
                            context.notice().set(loaded.getKey().description());
                        }),
                        failure -> context.prompts()
                                .showMessage("Cannot open " + title, String.valueOf(failure.getMessage())));
    }

    public void chooseAndOpen() {
        choose("Open an effect", FileDialogs.Kind.EFFECTS);
    }

    private void choose(String title, FileDialogs.Kind kind) {
        Path folder = recent.files().getValue().stream()
                .findFirst()
                .map(Path::getParent)
                .orElse(location().folder());
        context.files().chooseToOpen(title, kind, folder).ifPresent(this::open);
    }

    private void save(Runnable then) {
        Path file = location().file();
        FileVersion known = document.fileVersion().get();
        if (file == null) {
            saveAs(then);
        } else if (known != null && known.isOutdatedAt(file)) {
            context.prompts()
                    .ask(
                            "Replace " + file.getFileName() + "?",
                            "It has changed on disk since you opened or saved it.",
                            new PromptOverlay.Answer("Replace", () -> write(file, then)),
                            PromptOverlay.Answer.CANCEL);
        } else {
            write(file, then);
        }
    }

    /**
     * The name always ends in {@code .mote}, so that a Confetti file is never replaced by one that Confetti would
     * misread.
     */
    private void saveAs(Runnable then) {
        Path suggestion = Objects.requireNonNullElse(
                location().file(), location().folder().resolve(location().baseName() + ".mote"));
        context.files()
                .chooseToSave("Save the project", FileDialogs.Kind.MOTE, suggestion)
                .ifPresent(file -> write(file, then));
    }

    private void write(Path target, Runnable then) {
        Path file = target.toAbsolutePath().normalize();
        Project project = document.project();
        DocumentLocation from = location();
        context.tasks()
                .run(
                        "Saving " + file.getFileName(),
                        () -> {
                            context.services().save(project, from.folder(), file);
                            return FileVersion.of(file);
                        },
                        version -> {
                            // Another project may have been opened while this one was being written.
                            if (location().equals(from)) {
                                document.fileVersion().set(version);
                                document.markSaved(project, file);
                            }
                            recent.add(file);
                            context.notice().set("Saved " + file);
                            then.run();
                        },
                        failure -> context.prompts()
                                .showMessage(
                                        "Cannot save " + file.getFileName(),
                                        "Writing " + file + " failed: " + BackgroundTasks.describe(failure)
                                                + ". Your work is still open, and any older file is as it was. Try"
                                                + " saving somewhere else."));
    }

    private void showOpenErrors(String name, List<Diagnostic> diagnostics) {

        ProblemList list = new ProblemList(_ -> {});

        list.setFocusTraversable(false);
        diagnostics.stream()
                .filter(Diagnostic::isError)
                .limit(MAX_ERRORS_SHOWN)
                .map(ProblemRow::of)
                .forEach(list.getItems()::add);
        list.setPrefHeight(Math.min(280, 24 + 44 * list.getItems().size()));
        context.prompts().ask("Cannot open " + name, list, PromptOverlay.Answer.CLOSE);
    }

    private DocumentLocation location() {
        return document.location().getValue();
    }
}
