package mote.editor.action.file;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import mote.base.json.JsonPath;
import mote.editor.context.AssetImport;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.model.format.DefaultValues;
import mote.model.project.AssetLibrary;
import mote.model.project.RenderMode;

/**
 * Handles files dropped on the window. An effect is opened; an image becomes the sprite, and a model the mesh, of the
 * selected emitters or of a new one.
 */
public final class FileDropHandler {
    private final EditorContext context;
    private final FileCommands fileCommands;

    public FileDropHandler(EditorContext context, FileCommands fileCommands) {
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
            use(file, AssetLibrary.IMAGES, FileDropHandler::showSprite);
        } else if (FileDialogs.Kind.MODELS.includes(file)) {
            use(file, AssetLibrary.MODELS, FileDropHandler::showMesh);
        } else {
            fileCommands.open(file);
        }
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

    private static void showSprite(ProjectDraft draft, List<JsonPath> renders, int imageId) {
        AssetKey sheet = new AssetCreator(draft).addAsset(AssetLibrary.SPRITE_SHEETS);
        draft.set(sheet, "imageId", imageId);
        renders.forEach(render ->
                draft.set(settingsOf(draft, render, RenderMode.Billboard.class).then("spriteSheetId"), sheet.id()));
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
