package mote.editor.file;

import mote.asset.Assets;
import mote.editor.command.Command;
import mote.editor.document.Document;
import mote.editor.studio.FileDialogs;
import mote.editor.studio.Imports;
import mote.editor.studio.Studio;

/** Mends the paths of images and models that have moved. The designer finds one, and it leads to the others. */
public final class Relinking {
    private final Studio studio;
    private final Document document;

    public Relinking(Studio studio) {
        this.studio = studio;
        document = studio.document();
        studio.commands()
                .add(
                        "File",
                        new Command("Find missing files…", this::ask)
                                .when(document.assets()
                                        .map(assets -> !assets.missing().isEmpty())));
    }

    private void ask() {
        Assets assets = document.assets().get();
        String missing = assets.missing().getFirst();
        studio.files()
                .toOpen(
                        "Find " + missing,
                        assets.images().containsKey(missing) ? FileDialogs.Kind.IMAGES : FileDialogs.Kind.MODELS,
                        document.origin().getValue().folder())
                .ifPresent(file -> Imports.relink(studio, missing, file));
    }
}
