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
    private final BackgroundTasks.Latest lane;
    private final BakeWorker worker;
    private final Queue<Runnable> jobs = new ArrayDeque<>();

    private record Picture(Image frames, float rate) {
        static Picture of(byte[] reel) {
            return new Picture(new Image(new ByteArrayInputStream(reel)), AnimatedThumbnail.rateOf(reel));
        }
    }

    TileLoader(BackgroundTasks tasks, UserPresetStore store) {
        this.store = store;
        services = store.services();
        lane = tasks.latest("mote-gallery");
        worker = new BakeWorker(tasks);
    }

    /** Cancels any loading, lists the user's presets, and loads all the tiles that result. */
    void start(Function<List<PresetEntry.Own>, List<PresetTile>> hang, Consumer<Exception> unlisted) {
        stop();
        Consumer<List<PresetEntry.Own>> fill = own -> {
            List<PresetTile> tiles = hang.apply(own);
            tiles.forEach(tile -> jobs.add(() -> fetchPicture(tile)));
            tiles.forEach(tile -> jobs.add(() -> fetchWords(tile)));
            next();
        };
        lane.ask(store::presets, fill, failure -> {
            unlisted.accept(failure);
            fill.accept(List.of());
        });
    }

    void stop() {
        jobs.clear();
        lane.drop();
        worker.cancel();
    }

    private void next() {
        Optional.ofNullable(jobs.poll()).ifPresent(Runnable::run);
    }

    private void fetchPicture(PresetTile tile) {
        lane.ask(
                () -> tile.preset()
                        .reel()
                        .map(Picture::of)
                        .filter(picture -> !picture.frames().isError()),
                found -> {
                    if (found.isPresent()) {
                        tile.load(found.get().frames(), found.get().rate());
                    } else if (tile.preset() instanceof PresetEntry.Own own) {
                        tile.excuse("Rendering…");
                        jobs.add(() -> film(tile, own));
                    }
                    next();
                },
                failure -> giveUp(tile, BackgroundTasks.explain(failure)));
    }

    private void fetchWords(PresetTile tile) {
        lane.ask(
                () -> tile.preset().read(services, store.folder()).description(),
                words -> {
                    tile.description().set(words);
                    next();
                },
                failure -> giveUp(tile, String.valueOf(failure.getMessage())));
    }

    private void film(PresetTile tile, PresetEntry.Own preset) {
        worker.start(
                (renderer, workers, progress) -> {
                    Project project = readOrFail(preset);
                    BakeSource source =
                            BakeSource.of(project, services.newAssetLoader().load(project, store.folder()));
                    byte[] reel = AnimatedThumbnail.film(source, true, renderer, workers, progress);
                    AtomicFile.write(preset.reelFile(), reel);
                    return Picture.of(reel);
                },
                picture -> {
                    tile.load(picture.frames(), picture.rate());
                    next();
                },
                reason -> giveUp(tile, reason));
    }

    private Project readOrFail(PresetEntry.Own preset) throws IOException {
        try {
            return preset.read(services, store.folder());
        } catch (UnreadableProjectException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void giveUp(PresetTile tile, String reason) {
        tile.excuse("No thumbnail");
        if (tile.description().get().isEmpty()) {
            tile.description().set(reason);
        }
        next();
    }
}
