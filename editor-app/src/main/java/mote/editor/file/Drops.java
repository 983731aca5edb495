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
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.editor.studio.FileDialogs;
import mote.editor.studio.Imports;
import mote.editor.studio.Studio;
import mote.format.Defaults;
import mote.project.Library;
import mote.project.Render;
import mote.schema.Node;

/**
 * Files dropped on the window. An effect is opened; an image becomes the sprite of the selected emitters, or of a new
 * one.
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
            String path = Imports.pathOf(file, studio);
            Imports.load(studio, Library.IMAGES, path, () -> useAsSprite(path));
        } else {
            filing.open(file);
        }
    }

    private void useAsSprite(String path) {
        List<Pick> picks = new ArrayList<>(studio.selection().picks().getValue());
        picks.removeIf(pick -> !pick.asset().isEmitter());
        studio.document().edit("Use " + Titles.ofFile(path), draft -> {
            if (picks.isEmpty()) {
                picks.add(new Arrangement(draft).addEmitter(studio.effectOnShow(draft)));
            }
            Additions additions = new Additions(draft);
            AssetKey sheet = additions.addAsset(Library.SPRITE_SHEETS);
            draft.set(sheet, "imageId", additions.file(Library.IMAGES, path).id());
            for (Pick pick : picks) {
                Node render =
                        draft.node(pick.asset()).child("renderConfiguration").orElseThrow();
                if (!(render.value() instanceof Render.Billboard)) {
                    draft.set(render.address(), new Defaults(draft.schema()).of(Render.Billboard.class));
                }
                draft.set(render.address().then("configurationData").then("spriteSheetId"), sheet.id());
            }
            draft.tidy();
        });
        studio.selection().select(picks);
    }
}
