package mote.editor.gallery;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import mote.editor.control.Prompts;
import mote.editor.control.Widgets;
import mote.editor.document.Document;
import mote.editor.document.Origin;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Copying;
import mote.editor.file.Filing;
import mote.editor.studio.Chores;
import mote.editor.studio.Imports;
import mote.editor.studio.Studio;
import mote.project.Project;
import mote.schema.Records;

/** What a designer can do with presets: start from one, add one, save one and remove one. */
final class PresetActions {
    private final Studio studio;
    private final Document document;
    private final Filing filing;
    private final Shelf shelf;

    PresetActions(Studio studio, Filing filing, Shelf shelf) {
        this.studio = studio;
        this.filing = filing;
        this.shelf = shelf;
        document = studio.document();
    }

    void start(Preset preset) {
        filing.start(
                preset.title(),
                () -> preset.read(studio.host(), Origin.unsaved(preset.title()).folder()));
    }

    /** What its first effect holds joins the effect on show, and any other effects come whole. */
    void add(Preset preset) {
        Path folder = document.origin().getValue().folder();
        studio.chores()
                .run(
                        "Adding " + preset.title(),
                        () -> preset.read(studio.host(), folder),
                        source -> Imports.loadAll(
                                studio, preset.title(), source, _ -> insert("Add " + preset.title(), source)),
                        failure -> studio.prompts()
                                .tell("Cannot add " + preset.title(), String.valueOf(failure.getMessage())));
    }

    void askToSave(Runnable then) {
        askToSave(document.origin().getValue().stem(), document.project().description(), then);
    }

    void askToRemove(Preset.Own preset, Runnable then) {
        studio.prompts()
                .ask(
                        "Remove the preset " + preset.title() + "?",
                        "This cannot be undone. Projects that were made from it stay as they are.",
                        new Prompts.Answer("Remove", () -> remove(preset, then)),
                        Prompts.Answer.CANCEL);
    }

    private void insert(String step, Project source) {
        studio.selection()
                .make(
                        step,
                        draft -> source.assets().particleEffectDescriptors().stream()
                                .findFirst()
                                .map(first -> new Copying(source, draft, () -> studio.effectOnShow(draft))
                                        .merging(AssetKey.effect(first.id())))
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
        List<Button> buttons = studio.prompts()
                .ask(
                        "Save as a preset",
                        new VBox(8, title, line, rule),
                        new Prompts.Answer(
                                "Save",
                                () -> confirm(
                                        title.getText().strip(), line.getText().strip(), then)),
                        Prompts.Answer.CANCEL);
        title.textProperty().subscribe(text -> {
            buttons.getFirst().setDisable(!Shelf.accepts(text.strip()));
            rule.setVisible(buttons.getFirst().isDisable());
        });
        title.requestFocus();
        title.selectAll();
    }

    private void confirm(String title, String description, Runnable then) {
        Project project = Records.with(document.project(), "description", description);
        Path folder = document.origin().getValue().folder();
        Consumer<Exception> failed = failure -> studio.prompts()
                .tell(
                        "Cannot save the preset " + title,
                        "Writing to " + shelf.folder() + " failed: " + Chores.explain(failure) + ".");
        Runnable save = () -> studio.chores()
                .run(
                        "Saving " + title,
                        () -> shelf.put(title, project, folder),
                        _ -> {
                            studio.notice().set(title + " is now in the gallery");
                            then.run();
                        },
                        failed);
        studio.chores()
                .run(
                        "Saving " + title,
                        () -> shelf.has(title),
                        taken -> {
                            if (taken) {
                                studio.prompts()
                                        .ask(
                                                "Replace the preset " + title + "?",
                                                "You already have one of that name.",
                                                new Prompts.Answer("Replace", save),
                                                new Prompts.Answer(
                                                        "Choose another name",
                                                        () -> askToSave(title, description, then)));
                            } else {
                                save.run();
                            }
                        },
                        failed);
    }

    private void remove(Preset.Own preset, Runnable then) {
        studio.chores()
                .run(
                        "Removing " + preset.title(),
                        () -> {
                            shelf.remove(preset);
                            return preset;
                        },
                        _ -> then.run(),
                        failure -> studio.prompts().tell("Cannot remove " + preset.title(), Chores.explain(failure)));
    }
}
