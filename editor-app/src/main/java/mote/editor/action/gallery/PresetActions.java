package mote.editor.action.gallery;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import mote.editor.action.file.FileCommands;
import mote.editor.context.AssetImport;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.context.UserLibrary;
import mote.editor.model.document.Document;
import mote.editor.model.document.DocumentLocation;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.HierarchyCopier;
import mote.editor.ui.control.PromptOverlay;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.RecordCopies;
import mote.model.project.Project;

/** The gallery's actions: start from a preset, add one to the project, save one and remove one. */
final class PresetActions {
    private final EditorContext context;
    private final Document document;
    private final FileCommands fileCommands;
    private final UserPresetStore store;

    PresetActions(EditorContext context, FileCommands fileCommands, UserPresetStore store) {
        this.context = context;
        this.fileCommands = fileCommands;
        this.store = store;
        document = context.document();
    }

    void start(PresetEntry preset) {
        fileCommands.start(
                preset.title(),
                () -> preset.read(
                        context.services(),
                        DocumentLocation.unsaved(preset.title()).folder()));
    }

    /** Merges the preset's first effect into the current effect, and copies any other effects whole. */
    void add(PresetEntry preset) {
        Path folder = document.location().getValue().folder();
        context.tasks()
                .run(
                        "Adding " + preset.title(),
                        () -> preset.read(context.services(), folder),
                        source -> AssetImport.loadAll(
                                context, preset.title(), source, _ -> insert("Add " + preset.title(), source)),
                        failure -> context.prompts()
                                .showMessage("Cannot add " + preset.title(), String.valueOf(failure.getMessage())));
    }

    void askToSave(Runnable then) {
        askToSave(document.location().getValue().baseName(), document.project().description(), then);
    }

    void askToRemove(PresetEntry.UserPreset preset, Runnable then) {
        context.prompts()
                .ask(
                        "Remove the preset " + preset.title() + "?",
                        "This cannot be undone. Projects that were made from it stay as they are.",
                        new PromptOverlay.Answer("Remove", () -> remove(preset, then)),
                        PromptOverlay.Answer.CANCEL);
    }

    private void insert(String step, Project source) {
        context.selection()
                .editAndSelect(
                        step,
                        draft -> source.assets().particleEffectDescriptors().stream()
                                .findFirst()
                                .map(first -> new HierarchyCopier(source, draft, () -> context.currentEffect(draft))
                                        .merge(AssetKey.effect(first.id())))
                                .orElse(List.of()));
    }

    private void askToSave(String suggestion, String description, Runnable then) {
        TextField title = new TextField(suggestion);
        TextField line = new TextField(description);
        line.setPromptText("What it is, or how it works");
        Label rule = Widgets.label(
                "A name has 1 to 60 characters, no full stop first, and none of \\ / : * ? \" < > |",
                "muted",
                "small-print");
        List<Button> buttons = context.prompts()
                .ask(
                        "Save as a preset",
                        new VBox(8, title, line, rule),
                        new PromptOverlay.Answer(
                                "Save",
                                () -> confirm(
                                        title.getText().strip(), line.getText().strip(), then)),
                        PromptOverlay.Answer.CANCEL);
        title.textProperty().subscribe(text -> {
            buttons.getFirst().setDisable(!UserLibrary.acceptsName(text.strip()));
            rule.setVisible(buttons.getFirst().isDisable());
        });
        title.requestFocus();
        title.selectAll();
    }

    private void confirm(String title, String description, Runnable then) {
        Project project = RecordCopies.with(document.project(), "description", description);
        Path folder = document.location().getValue().folder();
        Consumer<Exception> failed = failure -> context.prompts()
                .showMessage(
                        "Cannot save the preset " + title,
                        "Writing to " + store.folder() + " failed: " + BackgroundTasks.describe(failure) + ".");
        Runnable save = () -> context.tasks()
                .run(
                        "Saving " + title,
                        () -> store.put(title, project, folder),
                        _ -> {
                            context.notice().set(title + " is now in the gallery");
                            then.run();
                        },
                        failed);
        context.tasks()
                .run(
                        "Saving " + title,
                        () -> store.has(title),
                        taken -> {
                            if (taken) {
                                context.prompts()
                                        .ask(
                                                "Replace the preset " + title + "?",
                                                "You already have one of that name.",
                                                new PromptOverlay.Answer("Replace", save),
                                                new PromptOverlay.Answer(
                                                        "Choose another name",
                                                        () -> askToSave(title, description, then)));
                            } else {
                                save.run();
                            }
                        },
                        failed);
    }

    private void remove(PresetEntry.UserPreset preset, Runnable then) {
        context.tasks()
                .run(
                        "Removing " + preset.title(),
                        () -> {
                            store.remove(preset);
                            return preset;
                        },
                        _ -> then.run(),
                        failure -> context.prompts()
                                .showMessage("Cannot remove " + preset.title(), BackgroundTasks.describe(failure)));
    }
}
