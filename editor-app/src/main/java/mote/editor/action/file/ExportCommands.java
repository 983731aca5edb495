package mote.editor.action.file;

import atlantafx.base.theme.Styles;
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
import mote.interop.export.Exporter;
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
                        new Command("Export for Confetti…", () -> ask(TargetRuntime.CONFETTI)).keys("Shortcut+Shift+E"),
                        new Command("Export for Mote…", () -> ask(TargetRuntime.MOTE)));
    }

    /** Repeats the last export. The first export is for the target runtime of the project, or else of its emitters. */
    private void repeat() {
        if (last == null) {
            ask(
                    DialectPropertyFilter.of(document.project()).mote()
                            ? document.project().target().player()
                            : TargetRuntime.CONFETTI);
        } else {
            write(last, () -> {});
        }
    }

    private void ask(TargetRuntime runtime) {
        ExportForm form = new ExportForm(runtime, document.project().target(), last);
        ObjectProperty<@Nullable ExportReview> seen = new SimpleObjectProperty<>();
        Button export = context.prompts()
                .ask(
                        "Export for " + ProblemsPanel.labelOf(runtime),
                        form,
                        new PromptOverlay.Answer(
                                "Export…",
                                () -> chooseFile(runtime).ifPresent(file -> {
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
                    review(runtime),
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

    private Optional<Path> chooseFile(TargetRuntime runtime) {
        DocumentLocation location = document.location().getValue();

        Path beside =
                Objects.requireNonNullElse(location.file(), location.folder().resolve(location.title()));
        Path suggestion = last != null && last.runtime() == runtime
                ? last.file()
                : beside.resolveSibling(
                        location.baseName() + "." + runtime.name().toLowerCase(Locale.ROOT) + ".json");
        return context.files()
                .chooseToSave("Export for " + ProblemsPanel.labelOf(runtime), FileDialogs.Kind.JSON, suggestion);
    }

    /**
     * Exports without asking, unless there are new errors. It is one task, so that quitting after a save waits for it.
     */
    private void write(ExportRequest request, Runnable then) {
        Callable<ExportReview> reviewing = review(request.runtime());
        Set<String> allowed = accepted;
        Path source = document.sourceFile();
        DocumentLocation location = document.location().getValue();
        context.tasks()
                .run(
                        "Exporting " + request.file().getFileName(),
                        () -> {
                            ExportReview review = reviewing.call();
                            return review.isComplete() && allowed.containsAll(review.errors())
                                    ? new Exporter(
                                                    review.export(),
                                                    context.services().newAssetLoader(),
                                                    new InputFiles(
                                                            source,
                                                            review.export().sourceFiles()))
                                            .export(request.file(), request.assetPrefix())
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
                                    ask(request.runtime());
                                }
                            }
                        },
                        failure -> context.prompts()
                                .showMessage(
                                        "Cannot export " + request.file().getFileName(),
                                        "Nothing was exported. " + request.file() + ": "
                                                + BackgroundTasks.describe(failure) + "."));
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
