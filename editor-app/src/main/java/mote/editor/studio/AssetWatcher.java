package mote.editor.studio;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import mote.asset.AssetLoader;
import mote.editor.document.Document;
import mote.project.Project;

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
    private boolean loading;

    @SuppressWarnings("FutureReturnValueIgnored") // Closing the clock cancels it, and it cannot fail.
    public AssetWatcher(Studio studio) {
        document = studio.document();
        loader = studio.host().newAssetLoader();
        lane = studio.chores().latest("mote-assets");
        document.projectProperty()
                .map(project ->
                        List.of(project.assets().images(), project.assets().models()))
                .subscribe(_ -> load());
        document.whenOpened(this::load);
        clock.scheduleWithFixedDelay(() -> Platform.runLater(this::poll), 1, 1, TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        clock.shutdownNow();
    }

    private void poll() {
        if (!loading) {
            load();
        }
    }

    private void load() {
        Project project = document.project();
        Path folder = document.origin().getValue().folder();
        loading = true;
        lane.ask(() -> loader.load(project, folder), assets -> {
            loading = false;
            if (!assets.equals(document.assets().get())) {
                document.assets().set(assets);
            }
        });
    }
}
