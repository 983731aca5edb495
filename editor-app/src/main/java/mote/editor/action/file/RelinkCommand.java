package mote.editor.action.file;

import mote.editor.context.AssetImport;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.document.Document;
import mote.editor.ui.command.Command;
import mote.model.asset.LoadedAssets;

/** Fixes the paths of images and models that have moved. The user locates one, and the others are found from it. */
public final class RelinkCommand {
    private final EditorContext context;
    private final Document document;

    public RelinkCommand(EditorContext context) {
        this.context = context;
        document = context.document();
        context.commands()
                .add(
                        "File",
                        new Command("Find missing files…", this::ask)
                                .enabledWhen(document.assets()
                                        .map(assets -> !assets.missing().isEmpty())));
    }

    private void ask() {
        LoadedAssets assets = document.assets().get();
        String missing = assets.missing().getFirst();
        context.files()
                .chooseToOpen(
                        "Find " + missing,
                        assets.images().containsKey(missing) ? FileDialogs.Kind.IMAGES : FileDialogs.Kind.MODELS,
                        document.location().getValue().folder())
                .ifPresent(file -> AssetImport.relink(context, missing, file));
    }
}
