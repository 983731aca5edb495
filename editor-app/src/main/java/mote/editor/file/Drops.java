package mote.editor.file;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import mote.editor.edit.Additions;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.editor.studio.FileDialogs;
import mote.editor.studio.Imports;
import mote.editor.studio.Studio;
import mote.format.Defaults;
import mote.json.Address;
import mote.project.Library;
import mote.project.Render;

/**
 * Files dropped on the window. An effect is opened; an image becomes the sprite, and a model the mesh, of the selected
 * emitters or of a new one.
 */
public final class Drops {
    private final Studio studio;
    private final Filing filing;

    public Drops(Studio studio, Filing filing) {
        this.studio = studio;
        this.filing = filing;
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
                    .ifPresent(this::take);
            drop.setDropCompleted(true);
        });
    }

    public void take(Path file) {
        if (FileDialogs.Kind.IMAGES.includes(file)) {
            use(file, Library.IMAGES, Drops::showSprite);
        } else if (FileDialogs.Kind.MODELS.includes(file)) {
            use(file, Library.MODELS, Drops::showMesh);
        } else {
            filing.open(file);
        }
    }

    /** Makes emitters' render settings show an image or a model. */
    private interface Assignment {
        void apply(Draft draft, List<Address> renders, int fileId);
    }

    private void use(Path file, String list, Assignment assignment) {
        String path = Imports.pathOf(file, studio);
        Imports.load(studio, list, path, () -> {
            List<Pick> picks = new ArrayList<>(studio.selection().picks().getValue());
            picks.removeIf(pick -> !pick.asset().isEmitter());
            studio.document().edit("Use " + Titles.ofFile(path), draft -> {
                if (picks.isEmpty()) {
                    picks.add(new Arrangement(draft).addEmitter(studio.effectOnShow(draft)));
                }
                List<Address> renders = picks.stream()
                        .map(pick -> draft.node(pick.asset())
                                .child("renderConfiguration")
                                .orElseThrow()
                                .address())
                        .toList();
                assignment.apply(
                        draft, renders, new Additions(draft).file(list, path).id());
                draft.tidy();
            });
            studio.selection().select(picks);
        });
    }

    private static void showSprite(Draft draft, List<Address> renders, int imageId) {
        AssetKey sheet = new Additions(draft).addAsset(Library.SPRITE_SHEETS);
        draft.set(sheet, "imageId", imageId);
        renders.forEach(render ->
                draft.set(settingsOf(draft, render, Render.Billboard.class).then("spriteSheetId"), sheet.id()));
    }

    private static void showMesh(Draft draft, List<Address> renders, int modelId) {
        renders.forEach(
                render -> draft.set(settingsOf(draft, render, Render.Mesh.class).then("modelId"), modelId));
    }

    /** It first makes the render settings of this type, unless they are already. */
    private static <R extends Record & Render> Address settingsOf(Draft draft, Address render, Class<R> type) {
        if (!type.isInstance(draft.node(render).value())) {
            draft.set(render, new Defaults(draft.schema()).of(type));
        }
        return render.then("configurationData");
    }
}
