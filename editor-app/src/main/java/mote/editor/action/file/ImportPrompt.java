package mote.editor.action.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.panel.problem.ProblemList;
import mote.editor.panel.problem.ProblemRow;
import mote.editor.ui.control.PromptOverlay;
import mote.editor.ui.control.Widgets;
import mote.interop.importer.ImportWriter;
import mote.interop.importer.ImportedEffect;
import mote.interop.importer.source.SourceFiles;
import mote.model.format.Diagnostic;
import mote.model.format.UnreadableProjectException;

/** Imports an effect of another tool: shows what it would lose, and writes it only once the artist has said where. */
final class ImportPrompt {
    private static final double MAX_LIST_HEIGHT = 280;
    private static final double ROW_HEIGHT = 48;

    private final EditorContext context;
    private final ImportWriter writer;
    private final BiConsumer<Path, List<Diagnostic>> open;
    private final BiConsumer<String, List<Diagnostic>> showErrors;

    private record Converted(ImportedEffect effect, Path suggestion) {}

    /**
     * Creates the prompt.
     *
     * @param open opens the written project, with the import's warnings
     */
    ImportPrompt(
            EditorContext context,
            BiConsumer<Path, List<Diagnostic>> open,
            BiConsumer<String, List<Diagnostic>> showErrors) {
        this.context = context;
        this.open = open;
        this.showErrors = showErrors;
        writer = new ImportWriter(context.services().format());
    }

    void show(Path source) {
        String name = String.valueOf(source.getFileName());
        context.tasks()
                .run(
                        "Importing " + name,
                        () -> new Converted(context.services().importEffect(source), freeNameBeside(source)),
                        converted -> ask(name, converted),
                        failure -> {
                            if (failure instanceof UnreadableProjectException unreadable) {
                                showErrors.accept(name, List.of(unreadable.diagnostic()));
                            } else {
                                context.prompts()
                                        .showMessage("Cannot import " + name, BackgroundTasks.describe(failure));
                            }
                        });
    }

    private Path freeNameBeside(Path source) throws IOException {
        String stem = SourceFiles.stemOf(String.valueOf(source.getFileName()));
        Path file = source.resolveSibling(stem + ".mote");
        for (int number = 2; !writer.isReplaceable(file); number++) {
            file = source.resolveSibling(stem + " " + number + ".mote");
        }
        return file;
    }

    private void ask(String name, Converted converted) {
        List<Diagnostic> warnings = converted.effect().warnings(name);
        int emitters = converted
                .effect()
                .project()
                .assets()
                .particleEmitterDescriptors()
                .size();
        Label summary = Widgets.label(
                "It becomes " + converted.suggestion().getFileName() + ", with " + emitters
                        + (emitters == 1 ? " emitter. " : " emitters. ")
                        + (warnings.isEmpty() ? "Nothing is lost." : "These things differ, the most visible first:"),
                "message");
        summary.setWrapText(true);
        VBox content = Widgets.styled(new VBox(summary), "form");
        if (!warnings.isEmpty()) {
            ProblemList list = new ProblemList(_ -> {});
            list.setFocusTraversable(false);
            list.show(warnings.stream().map(ProblemRow::of).toList());
            list.setPrefHeight(Math.min(MAX_LIST_HEIGHT, ROW_HEIGHT * (warnings.size() + 0.5)));
            content.getChildren().add(list);
        }
        Consumer<Path> save =
                file -> write(converted.effect(), file.toAbsolutePath().normalize(), warnings);
        context.prompts()
                .ask(
                        "Import " + name,
                        content,
                        new PromptOverlay.Answer("Save beside it", () -> save.accept(converted.suggestion())),
                        new PromptOverlay.Answer(
                                "Save as…",
                                () -> context.files()
                                        .chooseToSave("Save the import", FileDialogs.Kind.MOTE, converted.suggestion())
                                        .ifPresent(save)),
                        PromptOverlay.Answer.CANCEL);
    }

    private void write(ImportedEffect effect, Path file, List<Diagnostic> warnings) {
        context.services().shares().trust(file);
        context.tasks()
                .run(
                        "Saving " + file.getFileName(),
                        () -> writer.write(effect, file),
                        _ -> open.accept(file, warnings),
                        failure -> context.prompts()
                                .showMessage("Cannot save " + file.getFileName(), BackgroundTasks.describe(failure)));
    }
}
