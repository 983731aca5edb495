package mote.editor.context;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import mote.editor.model.document.Document;
import mote.model.asset.AssetLoader;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * Reloads the document's images, models and sounds when they change on disk. It polls their modification times rather
 * than watching folders, which also works on network drives and for a file that does not exist yet.
 */
public final class AssetWatcher {
    private final Document document;
    private final AssetLoader loader;
    private final BackgroundTasks.LatestOnly loads;

    /** The assets last delivered; null while loading. */
    private @Nullable LoadedAssets delivered;

    public AssetWatcher(EditorContext context) {
        document = context.document();
        loader = context.services().newAssetLoader();
        loads = context.tasks().latestOnly("mote-assets");
        document.projectProperty()
                .map(project -> List.of(
                        project.assets().images(),
                        project.assets().models(),
                        project.assets().sounds()))
                .subscribe(_ -> load(_ -> true));
        document.whenOpened(() -> load(_ -> true));
        context.tasks().everySecond(this::poll);
    }

    /** Unchanged files share their pixels with the last result, so comparing the two is cheap. */
    private void poll() {
        LoadedAssets known = delivered;
        if (known != null) {
            load(assets -> !assets.equals(known));
        }
    }

    private void load(Predicate<LoadedAssets> hasChanged) {
        Project project = document.project();
        Path folder = document.location().getValue().folder();
        delivered = null;
        loads.submit(() -> loader.load(project, folder), assets -> {
            delivered = assets;
            if (hasChanged.test(assets)) {
                document.assets().set(assets);
            }
        });
    }
}
