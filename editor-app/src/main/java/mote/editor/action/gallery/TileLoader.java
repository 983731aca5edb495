package mote.editor.action.gallery;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.image.Image;
import mote.app.AppServices;
import mote.bake.BakeSource;
import mote.bake.output.AnimatedThumbnail;
import mote.base.file.AtomicFile;
import mote.editor.action.bake.BakeWorker;
import mote.editor.context.BackgroundTasks;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;

/**
 * Loads tiles in the background, one at a time: first thumbnails, then descriptions, and last the thumbnails that must
 * be rendered.
 */
final class TileLoader {
    private final AppServices services;
    private final UserPresetStore store;
    private final BackgroundTasks.LatestOnly loads;
    private final BakeWorker worker;
    private final Queue<Runnable> jobs = new ArrayDeque<>();

    private record Thumbnail(Image frames, float rate) {
        static Thumbnail of(byte[] jpeg) {
            return new Thumbnail(new Image(new ByteArrayInputStream(jpeg)), AnimatedThumbnail.rateOf(jpeg));
        }
    }

    TileLoader(BackgroundTasks tasks, UserPresetStore store) {
        this.store = store;
        services = store.services();
        loads = tasks.latestOnly("mote-gallery");
        worker = new BakeWorker(tasks);
    }

    /** Cancels any loading, lists the user's presets, and loads all the tiles that result. */
    void start(
            Function<List<PresetEntry.UserPreset>, List<PresetTile>> createTiles, Consumer<Exception> onListFailure) {
        stop();
        Consumer<List<PresetEntry.UserPreset>> fill = own -> {
            List<PresetTile> tiles = createTiles.apply(own);
            tiles.forEach(tile -> jobs.add(() -> loadThumbnail(tile)));
            tiles.forEach(tile -> jobs.add(() -> loadDescription(tile)));
            next();
        };
        loads.submit(store::presets, fill, failure -> {
            onListFailure.accept(failure);
            fill.accept(List.of());
        });
    }

    void stop() {
        jobs.clear();
        loads.cancel();
        worker.cancel();
    }

    private void next() {
        Optional.ofNullable(jobs.poll()).ifPresent(Runnable::run);
    }

    private void loadThumbnail(PresetTile tile) {
        loads.submit(
                () -> tile.preset()
                        .thumbnail()
                        .map(Thumbnail::of)
                        .filter(thumbnail -> !thumbnail.frames().isError()),
                found -> {
                    if (found.isPresent()) {
                        tile.load(found.get().frames(), found.get().rate());
                    } else if (tile.preset() instanceof PresetEntry.UserPreset own) {
                        tile.showPlaceholder("Rendering…");
                        jobs.add(() -> renderThumbnail(tile, own));
                    }
                    next();
                },
                failure -> giveUp(tile, BackgroundTasks.describe(failure)));
    }

    private void loadDescription(PresetTile tile) {
        loads.submit(
                () -> tile.preset().read(services, store.folder()).description(),
                description -> {
                    tile.description().set(description);
                    next();
                },
                failure -> giveUp(tile, String.valueOf(failure.getMessage())));
    }

    private void renderThumbnail(PresetTile tile, PresetEntry.UserPreset preset) {
        worker.start(
                (renderer, workers, progress) -> {
                    Project project = readOrFail(preset);
                    BakeSource source =
                            BakeSource.of(project, services.newAssetLoader().load(project, store.folder()));
                    byte[] jpeg = AnimatedThumbnail.bake(source, true, renderer, workers, progress);
                    AtomicFile.write(preset.thumbnailFile(), jpeg);
                    return Thumbnail.of(jpeg);
                },
                thumbnail -> {
                    tile.load(thumbnail.frames(), thumbnail.rate());
                    next();
                },
                reason -> giveUp(tile, reason));
    }

    private Project readOrFail(PresetEntry.UserPreset preset) throws IOException {
        try {
            return preset.read(services, store.folder());
        } catch (UnreadableProjectException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void giveUp(PresetTile tile, String reason) {
        tile.showPlaceholder("No thumbnail");
        if (tile.description().get().isEmpty()) {
            tile.description().set(reason);
        }
        next();
    }
}
