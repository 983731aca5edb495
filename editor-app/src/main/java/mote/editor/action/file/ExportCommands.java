package mote.editor.action.file;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import mote.base.file.InputFiles;
import mote.base.json.JsonPath;
import mote.base.problem.TargetRuntime;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.document.Document;
import mote.editor.model.document.DocumentLocation;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.panel.problem.ProblemsPanel;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.PromptOverlay;
import mote.html.EffectPage;
import mote.interop.export.ExportFormat;
import mote.interop.export.Exporter;
import mote.interop.export.PreparedExport;
import mote.model.asset.AssetLoader;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** The export commands. They show what the target runtime would make of the effect before writing it. */
public final class ExportCommands {
    private final EditorContext context;
    private final Document document;
    private final BackgroundTasks.LatestOnly checks;
    private final RepeatExportCommand repeatCommand;
    private @Nullable ExportRequest last;
    /** The errors that the user has chosen to export despite, and is not asked about again. */
    private Set<String> accepted = Set.of();

    public ExportCommands(EditorContext context, RepeatExportCommand repeatCommand) {
        this.context = context;
        this.repeatCommand = repeatCommand;
        document = context.document();
        checks = context.tasks().latestOnly("mote-export-checks");
        document.whenOpened(() -> {
            accepted = Set.of();
            last = null;
            projectFile()
                    .flatMap(file -> ExportRequest.load(context.settings(), file))
                    .ifPresent(this::remember);
        });
        document.whenSaved(() -> Optional.ofNullable(last).ifPresent(request -> {
            remember(request);
            if (request.onSave()) {
                write(request, () -> {});
            }
        }));
        repeatCommand.register(RepeatExportCommand.Kind.EXPORT, this::repeat);
        context.commands()
                .add(
                        "File",
                        new Command("Export for Confetti…", () -> ask(ExportFormat.CONFETTI)).keys("Shortcut+Shift+E"),
                        new Command("Export for Mote…", () -> ask(ExportFormat.MOTE)),
                        new Command("Export as a web page…", () -> ask(ExportFormat.HTML)));
    }

    /** Repeats the last export. The first export is for the target runtime of the project, or else of its emitters. */
    private void repeat() {
        if (last == null) {
            ask(
                    DialectPropertyFilter.of(document.project()).mote()
                            ? ExportFormat.of(document.project().target().player())
                            : ExportFormat.CONFETTI);
        } else {
            write(last, () -> {});
        }
    }

    private void ask(ExportFormat format) {
        ExportForm form = new ExportForm(format, document.project().target(), last);
        ObjectProperty<@Nullable ExportReview> seen = new SimpleObjectProperty<>();
        Button export = context.prompts()
                .ask(
                        titleOf(format),
                        form,
                        new PromptOverlay.Answer(
                                "Export…",
                                () -> chooseFile(format).ifPresent(file -> {
                                    accepted =
                                            Objects.requireNonNull(seen.get()).errors();
                                    write(
                                            form.request(file),
                                            () -> repeatCommand.setLastKind(RepeatExportCommand.Kind.EXPORT));
                                })),
                        PromptOverlay.Answer.CANCEL)
                .getFirst();
        export.disableProperty()
                .bind(seen.map(review -> review == null || !review.isComplete()).orElse(true));
        form.flareIsOff().subscribe(off -> {
            document.edit(
                    off ? "Export without flare" : "Export for flare",
                    draft -> draft.set(JsonPath.parse("target/flareIsOff"), off));
            checks.submit(
                    review(format.runtime()),
                    review -> {
                        form.show(review);
                        seen.set(review);
                        if (review.isComplete() && !review.errors().isEmpty()) {
                            export.setText("Export anyway…");
                            export.getStyleClass().remove(Styles.ACCENT);
                            export.getStyleClass().add(Styles.DANGER);
                        }
                    },
                    form::showFailure);
        });
    }

    private Optional<Path> chooseFile(ExportFormat format) {
        DocumentLocation location = document.location().getValue();

        Path beside =
                Objects.requireNonNullElse(location.file(), location.folder().resolve(location.title()));
        boolean isPage = format == ExportFormat.HTML;
        Path suggestion = last != null && last.format() == format
                ? last.file()
                : beside.resolveSibling(
                        location.baseName() + "." + format.name().toLowerCase(Locale.ROOT) + (isPage ? "" : ".json"));
        return context.files()
                .chooseToSave(titleOf(format), isPage ? FileDialogs.Kind.HTML : FileDialogs.Kind.JSON, suggestion);
    }

    private static String titleOf(ExportFormat format) {
        return format == ExportFormat.HTML
                ? "Export as a web page"
                : "Export for " + ProblemsPanel.labelOf(format.runtime());
    }

    /**
     * Exports without asking, unless there are new errors. It is one task, so that quitting after a save waits for it.
     */
    private void write(ExportRequest request, Runnable then) {
        Callable<ExportReview> reviewing = review(request.format().runtime());
        Set<String> allowed = accepted;
        Path source = document.sourceFile();
        DocumentLocation location = document.location().getValue();
        context.tasks()
                .run(
                        "Exporting " + request.file().getFileName(),
                        () -> {
                            ExportReview review = reviewing.call();
                            return review.isComplete() && allowed.containsAll(review.errors())
                                    ? writeFiles(request, review.export(), source, location.baseName())
                                    : List.of();
                        },
                        written -> {
                            context.notice().set(written.isEmpty() ? "Not exported" : "Exported " + request.file());
                            // Another project may have been opened meanwhile.
                            if (location.equals(document.location().getValue())) {
                                if (!written.isEmpty()) {
                                    remember(request);

                                    then.run();
                                } else if (!context.prompts().isVisible()) {
                                    ask(request.format());
                                }
                            }
                        },
                        failure -> context.prompts()
                                .showMessage(
                                        "Cannot export " + request.file().getFileName(),
                                        "Nothing was exported. " + request.file() + ": "
                                                + BackgroundTasks.describe(failure) + "."));
    }

    private List<Path> writeFiles(ExportRequest request, PreparedExport export, @Nullable Path source, String name)
            throws IOException {
        AssetLoader loader = context.services().newAssetLoader();
        InputFiles inputs = new InputFiles(source, export.sourceFiles());
        if (request.format() != ExportFormat.HTML) {
            return new Exporter(export, loader, inputs).export(request.file(), request.assetPrefix());
        }
        new EffectPage(export, loader, name).write(request.file(), inputs);
        return List.of(request.file());
    }

    /** Returns a task that reviews the project as it is now. */
    private Callable<ExportReview> review(TargetRuntime runtime) {
        Project project = document.project();
        Path folder = document.location().getValue().folder();
        return () -> ExportReview.of(context.services(), runtime, project, folder);
    }

    private void remember(ExportRequest request) {
        last = request;
        repeatCommand.setOutput(RepeatExportCommand.Kind.EXPORT, request.file());
        projectFile().ifPresent(file -> request.store(context.settings(), file));
    }

    private Optional<Path> projectFile() {
        return Optional.ofNullable(document.location().getValue().file());
    }
}
