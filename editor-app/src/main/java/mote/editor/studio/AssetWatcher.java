package mote.editor.studio;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import javafx.application.Platform;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.editor.document.Document;
import mote.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the document's images and models as they are on disk. It asks after their dates rather than watching folders,
 * which also works on network drives and for a file that has yet to appear.
 */
public final class AssetWatcher implements AutoCloseable {
    private final Document document;
    private final AssetLoader loader;
    private final Chores.Latest lane;
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("mote-clock").factory());

    /** Null while loading. */
    private @Nullable Assets delivered;

    @SuppressWarnings("FutureReturnValueIgnored") // Closing the clock cancels it, and it cannot fail.
    public AssetWatcher(Studio studio) {
        document = studio.document();
        loader = studio.host().newAssetLoader();
        lane = studio.chores().latest("mote-assets");
        document.projectProperty()
                .map(project ->
                        List.of(project.assets().images(), project.assets().models()))
                .subscribe(_ -> load(_ -> true));
        document.whenOpened(() -> load(_ -> true));
        clock.scheduleWithFixedDelay(() -> Platform.runLater(this::poll), 1, 1, TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        clock.shutdownNow();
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
