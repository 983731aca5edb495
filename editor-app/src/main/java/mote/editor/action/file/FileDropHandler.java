package mote.editor.action.file;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import mote.base.json.JsonPath;
import mote.editor.action.stage.StageCommands;
import mote.editor.context.AssetImport;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.FlipbookDefaults;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.editor.ui.control.PromptOverlay;
import mote.editor.ui.control.Widgets;
import mote.model.asset.ModelRig;
import mote.model.format.DefaultValues;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.FileRef;
import mote.model.project.RenderMode;
import mote.spi.Vec3;

/**
 * Handles files dropped on the window. An effect is opened, or imported. An image becomes the sprite of the selected
 * emitters or of a new one, and a sound a marker at the playhead. A character goes on the stage; any other model may
 * become a mesh instead.
 */
public final class FileDropHandler {
    private final EditorContext context;
    private final FileCommands fileCommands;
    private final StageCommands stageCommands;

    public FileDropHandler(EditorContext context, FileCommands fileCommands, StageCommands stageCommands) {
        this.stageCommands = stageCommands;
        this.context = context;
        this.fileCommands = fileCommands;
    }

    public void listenTo(Region window) {
        window.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        window.setOnDragDropped(drop -> {
            drop.getDragboard().getFiles().stream()
                    .findFirst()
                    .map(File::toPath)
                    .ifPresent(this::handleDrop);
            drop.setDropCompleted(true);
        });
    }

    public void handleDrop(Path file) {
        if (FileDialogs.Kind.IMAGES.includes(file)) {
            use(file, AssetLibrary.IMAGES, this::showSprite);
        } else if (FileDialogs.Kind.MODELS.includes(file)) {
            dropModel(file);
        } else if (FileDialogs.Kind.SOUNDS.includes(file)) {
            dropSound(AssetImport.pathOf(file, context));
        } else {
            fileCommands.open(file);
        }
    }

    private void dropModel(Path file) {
        String path = AssetImport.pathOf(file, context);
        AssetImport.load(context, AssetLibrary.MODELS, path, () -> {
            ModelRig rig = Objects.requireNonNull(context.document()
                            .assets()
                            .get()
                            .model(new FileRef(path))
                            .content())
                    .rig();
            if (rig != null && !rig.animations().isEmpty()) {
                stageCommands.addModel(path);
                return;
            }
            context.prompts()
                    .ask(
                            "Use " + DisplayNames.ofFile(path),
                            Widgets.label(
                                    "Particles can be drawn as it, or it can stand on the stage, which exports leave out."),
                            new PromptOverlay.Answer(
                                    "As particles", () -> use(file, AssetLibrary.MODELS, FileDropHandler::showMesh)),
                            new PromptOverlay.Answer("As a prop", () -> stageCommands.addModel(path)),
                            new PromptOverlay.Answer("Cancel", () -> {}));
        });
    }

    private void dropSound(String path) {
        float time = (float) context.playback().onStep(context.playback().effectTime());
        AssetImport.load(
                context,
                AssetLibrary.SOUNDS,
                path,
                () -> context.document().edit("Add " + DisplayNames.ofFile(path), draft -> {
                    int sound = new AssetCreator(draft)
                            .file(AssetLibrary.SOUNDS, path)
                            .id();
                    draft.append(
                            context.currentEffect(draft)
                                    .addressIn(draft.project())
                                    .then("markers"),
                            new Effect.Marker(new FileRef(path).stem(), time, Vec3.ZERO, sound));
                }));
    }

    /** Makes emitters' render settings show an image or a model. */
    private interface Assignment {
        void apply(ProjectDraft draft, List<JsonPath> renders, int fileId);
    }

    private void use(Path file, String list, Assignment assignment) {
        String path = AssetImport.pathOf(file, context);
        AssetImport.load(context, list, path, () -> {
            List<SelectedItem> items =
                    new ArrayList<>(context.selection().items().getValue());
            items.removeIf(item -> !item.asset().isEmitter());
            context.document().edit("Use " + DisplayNames.ofFile(path), draft -> {
                if (items.isEmpty()) {
                    items.add(new HierarchyEdits(draft).addEmitter(context.currentEffect(draft)));
                }
                List<JsonPath> renders = items.stream()
                        .map(selectedItem -> draft.node(selectedItem.asset())
                                .child("renderConfiguration")
                                .orElseThrow()
                                .address())
                        .toList();
                assignment.apply(
                        draft, renders, new AssetCreator(draft).file(list, path).id());
                draft.deleteOrphans();
            });
            context.selection().select(items);
        });
    }

    private void showSprite(ProjectDraft draft, List<JsonPath> renders, int imageId) {
        AssetKey sheet = new AssetCreator(draft).addAsset(AssetLibrary.SPRITE_SHEETS);
        draft.set(sheet, "imageId", imageId);
        renders.forEach(render ->
                draft.set(settingsOf(draft, render, RenderMode.Billboard.class).then("spriteSheetId"), sheet.id()));
        FlipbookDefaults.applyBaked(draft, sheet, context.document().assets().get());
    }

    private static void showMesh(ProjectDraft draft, List<JsonPath> renders, int modelId) {
        renders.forEach(render ->
                draft.set(settingsOf(draft, render, RenderMode.Mesh.class).then("modelId"), modelId));
    }

    /** Returns the path of a render mode's settings, first changing the mode to this type if necessary. */
    private static <R extends Record & RenderMode> JsonPath settingsOf(
            ProjectDraft draft, JsonPath render, Class<R> type) {
        if (!type.isInstance(draft.node(render).value())) {
            draft.set(render, new DefaultValues(draft.schema()).of(type));
        }
        return render.then("configurationData");
    }
}
