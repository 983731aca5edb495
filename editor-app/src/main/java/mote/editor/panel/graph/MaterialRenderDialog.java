package mote.editor.panel.graph;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import mote.bake.MaterialRenderer;
import mote.base.file.FileTransaction;
import mote.base.json.JsonPath;
import mote.editor.context.AssetImport;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.PromptOverlay;
import mote.editor.ui.control.ValueEditSession;
import mote.editor.ui.control.Widgets;
import mote.interop.image.PngWriter;
import mote.model.project.AssetLibrary;
import mote.model.project.SpriteSheet;
import mote.render.build.MaterialPreview;
import org.jspecify.annotations.Nullable;

/** Renders a material to an image or a flipbook, which becomes one of the project's. */
final class MaterialRenderDialog {
    private static final FileDialogs.Kind PNG = new FileDialogs.Kind("PNG images", List.of("png"));

    private final EditorContext context;
    private final DoubleProperty size = new SimpleDoubleProperty(256);
    private final DoubleProperty frames = new SimpleDoubleProperty(1);
    private final DoubleProperty seconds = new SimpleDoubleProperty(1);

    MaterialRenderDialog(EditorContext context) {
        this.context = context;
    }

    /**
     * @param life the fraction of life at which a single frame is taken
     * @param user the emitter whose sprite can take the result in the material's place, if there is one
     */
    void open(MaterialPreview material, float life, @Nullable AssetKey user) {
        VBox form = new VBox(
                8,
                CanvasPanelControls.captioned(
                        "Frame size", field("size", size, new NumberFieldSpec("px", 4, 2048, true))),
                CanvasPanelControls.captioned("Frames", field("frames", frames, new NumberFieldSpec("", 1, 256, true))),
                CanvasPanelControls.captioned(
                        "Lifetime", field("seconds", seconds, new NumberFieldSpec("s", 0.01, 600, false))),
                Widgets.label("A single frame is taken at the thumbnails' age. Light above 1 is clipped.", "muted"));
        // Enter in a field takes its value, and does not start the render.
        form.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
            }
        });
        List<PromptOverlay.Answer> answers =
                new ArrayList<>(List.of(new PromptOverlay.Answer("Render…", () -> render(material, life, null))));
        if (user != null) {
            answers.add(new PromptOverlay.Answer("Render and use…", () -> render(material, life, user)));
        }
        answers.add(PromptOverlay.Answer.CANCEL);
        context.prompts().ask("Render to a texture", form, answers.toArray(PromptOverlay.Answer[]::new));
    }

    static NumberField field(String name, DoubleProperty value, NumberFieldSpec spec) {
        NumberField field =
                new NumberField(spec, () -> ValueEditSession.of(value::get, changed -> value.set(spec.limit(changed))));
        value.subscribe(shown -> field.show(shown.doubleValue()));
        field.setId("material-" + name);
        field.setPrefWidth(70);
        return field;
    }

    private void render(MaterialPreview material, float life, @Nullable AssetKey user) {
        int side = (int) size.get();
        int count = (int) frames.get();
        float duration = (float) seconds.get();
        Path suggestion = context.document().location().getValue().folder().resolve("material.png");
        context.files()
                .chooseToSave("Render to a texture", PNG, suggestion)
                .map(PNG::withExtension)
                .ifPresent(file -> context.tasks()
                        .run(
                                "Rendering " + file.getFileName(),
                                () -> {
                                    try (MaterialRenderer renderer = new MaterialRenderer();
                                            FileTransaction transaction = new FileTransaction()) {
                                        transaction.write(
                                                file,
                                                PngWriter.encode(
                                                        renderer.sheet(material, side, count, duration, life)));
                                        transaction.commit();
                                    }
                                    return file;
                                },
                                written -> {
                                    String path = AssetImport.pathOf(written, context);
                                    AssetImport.load(
                                            context,
                                            AssetLibrary.IMAGES,
                                            path,
                                            () -> context.document()
                                                    .edit(
                                                            "Render to a texture",
                                                            draft -> add(draft, path, count, count / duration, user)));
                                },
                                failure -> context.prompts()
                                        .showMessage(
                                                "Cannot render the material",
                                                failure instanceof IOException
                                                        ? BackgroundTasks.describe(failure)
                                                        : "Mote cannot: " + failure.getMessage() + ".")));
    }

    private static void add(ProjectDraft draft, String path, int count, float rate, @Nullable AssetKey user) {
        AssetCreator creator = new AssetCreator(draft);
        int image = creator.file(AssetLibrary.IMAGES, path).id();
        AssetKey sheet = draft.add(
                AssetLibrary.SPRITE_SHEETS,
                "",
                new SpriteSheet(image, count, MaterialRenderer.columnsFor(count), 0, 0, count == 1 ? 0 : rate));
        if (user != null) {
            JsonPath sprite = draft.node(user)
                    .find(JsonPath.parse("renderConfiguration/configurationData"))
                    .orElseThrow()
                    .address();
            draft.set(sprite.then("spriteSheetId"), sheet.id());
            draft.set(sprite.then("randomStartFrame"), false);
            creator.setEnabled(sprite.then("frameOverLife"), count > 1);
            // It is kept, so that it can be turned on, changed and rendered again.
            creator.setEnabled(
                    draft.node(user)
                            .find(JsonPath.parse("shading/materialId"))
                            .orElseThrow()
                            .address(),
                    false);
        }
    }
}
