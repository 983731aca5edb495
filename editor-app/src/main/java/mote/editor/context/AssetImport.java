package mote.editor.context;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ProjectTemplates;
import mote.interop.export.PathRelocator;
import mote.model.asset.LoadedAssets;
import mote.model.project.FileRef;
import mote.model.project.Project;

/** Brings images, models and sounds into the project. */
public final class AssetImport {
    private AssetImport() {}

    /** The path, relative to the open project, of a file that the user has chosen. */
    public static String pathOf(Path file, EditorContext context) {
        context.services().shares().trust(file);
        return PathRelocator.relative(
                file, context.document().location().getValue().folder());
    }

    /**
     * Decodes a file before continuing, so that the edit that uses it knows its size. An unreadable file is refused
     * with the reason.
     */
    public static void load(EditorContext context, String list, String path, Runnable then) {
        ProjectDraft trial = new ProjectDraft(context.document().schema(), ProjectTemplates.project());
        new AssetCreator(trial).file(list, path);
        String name = DisplayNames.ofFile(path);
        loadAll(context, name, trial.project(), loaded -> {
            FileRef file = new FileRef(path);
            String failure = loaded.file(list, file).failure();
            if (failure.isEmpty()) {
                then.run();
            } else {
                context.prompts().showMessage("Cannot use " + name, "Mote cannot read it: " + failure + ".");
            }
        });
    }

    /** Points a missing path at a file, and with it every other missing path whose file has moved in the same way. */
    public static void relink(EditorContext context, String missing, Path file) {
        Document document = context.document();
        context.services().shares().trust(file);
        List<String> all = document.assets().get().missing();
        Path folder = document.location().getValue().folder();
        context.tasks()
                .run(
                        "Looking for missing files",
                        () -> PathRelocator.findNear(missing, file, all),
                        found -> {
                            document.edit(
                                    "Relink " + DisplayNames.ofFile(missing),
                                    draft -> draft.replace(PathRelocator.relinked(draft.project(), found, folder)));
                            context.notice().set("Missing files found: " + found.size() + " of " + all.size());
                        },
                        failure -> context.prompts()
                                .showMessage("Cannot look for missing files", BackgroundTasks.describe(failure)));
    }

    /** Loads the images and models of a project that is about to be copied from, and adds them to the document's. */
    public static void loadAll(EditorContext context, String name, Project source, Consumer<LoadedAssets> then) {
        Document document = context.document();
        Path folder = document.location().getValue().folder();
        context.tasks()
                .run(
                        "Loading " + name,
                        () -> context.services().newAssetLoader().load(source, folder),
                        loaded -> {
                            LoadedAssets known = document.assets().get();
                            document.assets()
                                    .set(new LoadedAssets(
                                            merged(known.images(), loaded.images()),
                                            merged(known.models(), loaded.models()),
                                            merged(known.sounds(), loaded.sounds())));
                            then.accept(loaded);
                        },
                        failure ->
                                context.prompts().showMessage("Cannot use " + name, BackgroundTasks.describe(failure)));
    }

    private static <T> Map<String, T> merged(Map<String, T> known, Map<String, T> more) {
        Map<String, T> all = new HashMap<>(known);
        all.putAll(more);
        return all;
    }
}
