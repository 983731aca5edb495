package mote.editor.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import mote.asset.AssetPaths;
import mote.asset.Assets;
import mote.disk.FileVersion;
import mote.editor.command.Command;
import mote.editor.command.Commands;
import mote.editor.control.Prompts;
import mote.editor.document.Document;
import mote.editor.document.Origin;
import mote.editor.edit.Starter;
import mote.editor.edit.Titles;
import mote.editor.problem.Finding;
import mote.editor.problem.FindingList;
import mote.editor.studio.Chores;
import mote.editor.studio.FileDialogs;
import mote.editor.studio.Studio;
import mote.format.Diagnostic;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.preset.Presets;
import mote.problem.Player;
import mote.project.Project;

/** New, Open and Save. */
public final class Filing {
    private static final int MOST_ERRORS_SHOWN = 100;

    private final Studio studio;
    private final Document document;
    private final RecentFiles recent;

    private record Opened(
            FileVersion stamp, Path folder, ProjectSource source, Assets assets, List<Diagnostic> diagnostics) {}

    public Filing(Studio studio) {
        this.studio = studio;
        document = studio.document();
        recent = new RecentFiles(studio.settings());
        Commands commands = studio.commands();
        commands.add(
                "File",
                new Command("New", this::startNew).keys("Shortcut+N"),
                new Command("New 2D", this::startNewPlanar).keys("Shortcut+Shift+N"));
        commands.add(
                "File/New from a preset",
                Presets.names().stream()
                        .map(name -> new Command(Titles.ofBuiltIn(name), () -> openPreset(name)))
                        .toArray(Command[]::new));
        commands.add("File", new Command("Open…", this::chooseAndOpen).keys("Shortcut+O"));
        commands.addChanging(
                "File/Open recent",
                recent.files()
                        .map(files -> files.stream()
                                .map(file ->
                                        new Command(file.getFileName() + "  —  " + file.getParent(), () -> open(file)))
                                .toList()));
        commands.add(
                "File",
                new Command("Save", () -> save(() -> {})).keys("Shortcut+S"),
                new Command("Save as…", () -> saveAs(() -> {})).keys("Shortcut+Shift+S"));
    }

    public void startNew() {
        start("Untitled", Starter::project);
    }

    public void startNewPlanar() {
        start("Untitled", Starter::planarProject);
    }

    /** Newest first. */
    public List<Path> recentFiles() {
        return recent.files().getValue();
    }

    /** Opens an unsaved copy. */
    public void openPreset(String name) {
        start(Titles.ofBuiltIn(name), () -> studio.host().preset(name).project());
    }

    /** The open project stays until the file has been read, and until its own edits have been asked about. */
    public void open(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        studio.host().shares().trust(absolute);
        String name = String.valueOf(absolute.getFileName());
        studio.chores()
                .run(
                        "Opening " + name,
                        () -> {
                            // First, so that a change while it is being read is noticed later.
                            FileVersion stamp = FileVersion.of(absolute);
                            ProjectSource source = studio.host().format().read(absolute);
                            Path folder = AssetPaths.folderOf(absolute, source.project());
                            return new Opened(
                                    stamp,
                                    folder,
                                    source,
                                    studio.host().newAssetLoader().load(source.project(), folder),
                                    source.diagnose(source.problems(), Player.MOTE));
                        },
                        opened -> {
                            if (opened.source().isDamaged()) {
                                refuse(name, opened.diagnostics());
                                return;
                            }
                            leave(() -> {
                                boolean ours = opened.source().isMote() && FileDialogs.Kind.MOTE.includes(absolute);
                                document.open(
                                        opened.source().project(),
                                        opened.assets(),
                                        new Origin(
                                                name, opened.folder(), ours ? absolute : null, opened.diagnostics()));
                                document.stamp().set(opened.stamp());
                                recent.add(absolute);
                                studio.notice().set("Opened " + absolute);
                            });
                        },
                        failure -> {
                            if (failure instanceof UnreadableException unreadable) {
                                refuse(name, List.of(unreadable.diagnostic()));
                            } else {
                                studio.prompts().tell("Cannot open " + name, Chores.explain(failure));
                            }
                        });
    }

    /** Goes on once the open project may be dropped: a file holds it, it is saved now, or the designer lets it go. */
    public void leave(Runnable then) {
        FileVersion known = document.stamp().get();
        // The file may have gone since it was last looked at.
        boolean isLost = document.fileIsLost().get() || (known != null && !Files.exists(known.file()));
        if (!isLost && !document.modified().getValue()) {
            then.run();
            return;
        }
        studio.prompts()
                .ask(
                        isLost ? "Save " + origin().title() + "?" : "Save the changes to " + origin().title() + "?",
                        isLost
                                ? "Its file has been deleted or damaged, so this may be the only copy."
                                : "If you don't, they will be lost.",
                        new Prompts.Answer("Save", () -> save(then)),
                        new Prompts.Answer("Don't save", then),
                        Prompts.Answer.CANCEL);
    }

    /** Opens an unsaved project, which is made in the background. */
    public void start(String title, Callable<Project> model) {
        Origin origin = Origin.unsaved(title);
        studio.chores()
                .run(
                        "Opening " + title,
                        () -> {
                            Project project = model.call();
                            return Map.entry(
                                    project, studio.host().newAssetLoader().load(project, origin.folder()));
                        },
                        loaded -> leave(() -> {
                            document.open(loaded.getKey(), loaded.getValue(), origin);
                            studio.notice().set(loaded.getKey().description());
                        }),
                        failure -> studio.prompts().tell("Cannot open " + title, String.valueOf(failure.getMessage())));
    }

    public void chooseAndOpen() {
        Path folder = recent.files().getValue().stream()
                .findFirst()
                .map(Path::getParent)
                .orElse(origin().folder());
        studio.files()
                .toOpen("Open an effect", FileDialogs.Kind.EFFECTS, folder)
                .ifPresent(this::open);
    }

    private void save(Runnable then) {
        Path file = origin().file();
        FileVersion known = document.stamp().get();
        if (file == null) {
            saveAs(then);
        } else if (known != null && known.isOvertakenAt(file)) {
            studio.prompts()
                    .ask(
                            "Replace " + file.getFileName() + "?",
                            "It has changed on disk since you opened or saved it.",
                            new Prompts.Answer("Replace", () -> write(file, then)),
                            Prompts.Answer.CANCEL);
        } else {
            write(file, then);
        }
    }

    /**
     * The name always ends in {@code .mote}, so that a Confetti file is never replaced by one that Confetti would
     * misread.
     */
    private void saveAs(Runnable then) {
        Path suggestion =
                Objects.requireNonNullElse(origin().file(), origin().folder().resolve(origin().stem() + ".mote"));
        studio.files()
                .toWrite("Save the project", FileDialogs.Kind.MOTE, suggestion)
                .ifPresent(file -> write(file, then));
    }

    private void write(Path target, Runnable then) {
        Path file = target.toAbsolutePath().normalize();
        Project project = document.project();
        Origin from = origin();
        studio.chores()
                .run(
                        "Saving " + file.getFileName(),
                        () -> {
                            studio.host().save(project, from.folder(), file);
                            return FileVersion.of(file);
                        },
                        stamp -> {
                            // Another project may have been opened while this one was being written.
                            if (origin().equals(from)) {
                                document.stamp().set(stamp);
                                document.markSaved(project, file);
                            }
                            recent.add(file);
                            studio.notice().set("Saved " + file);
                            then.run();
                        },
                        failure -> studio.prompts()
                                .tell(
                                        "Cannot save " + file.getFileName(),
                                        "Writing " + file + " failed: " + Chores.explain(failure)
                                                + ". Your work is still open, and any older file is as it was. Try"
                                                + " saving somewhere else."));
    }

    private void refuse(String name, List<Diagnostic> diagnostics) {

        FindingList list = new FindingList(_ -> {});

        list.setFocusTraversable(false);
        diagnostics.stream()
                .filter(Diagnostic::isError)
                .limit(MOST_ERRORS_SHOWN)
                .map(Finding::of)
                .forEach(list.getItems()::add);
        list.setPrefHeight(Math.min(280, 24 + 44 * list.getItems().size()));
        studio.prompts().ask("Cannot open " + name, list, Prompts.Answer.CLOSE);
    }

    private Origin origin() {
        return document.origin().getValue();
    }
}
