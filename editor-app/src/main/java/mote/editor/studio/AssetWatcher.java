package mote.editor.studio;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.editor.document.Document;
import mote.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the document's images and models as they are on disk. It asks after their dates rather than watching folders,
 * which also works on network drives and for a file that has yet to appear.
 */
public final class AssetWatcher {
    private final Document document;
    private final AssetLoader loader;
    private final Chores.Latest lane;

    /** Null while loading. */
    private @Nullable Assets delivered;

    public AssetWatcher(Studio studio) {
        document = studio.document();
        loader = studio.host().newAssetLoader();
        lane = studio.chores().latest("mote-assets");
        document.projectProperty()
                .map(project ->
                        List.of(project.assets().images(), project.assets().models()))
                .subscribe(_ -> load(_ -> true));
        document.whenOpened(() -> load(_ -> true));
        studio.chores().everySecond(this::poll);
    }

    /** What was delivered shares its pixels with what the loader finds again, so comparing the two costs nothing. */
    private void poll() {
        Assets known = delivered;
        if (known != null) {
            load(assets -> !assets.equals(known));
        }
    }

    private void load(Predicate<Assets> isNews) {
        Project project = document.project();
        Path folder = document.origin().getValue().folder();
        delivered = null;
        lane.ask(() -> loader.load(project, folder), assets -> {
            delivered = assets;
            if (isNews.test(assets)) {
                document.assets().set(assets);
            }
        });
    }
}
