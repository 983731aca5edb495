package mote.editor.gallery;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.image.Image;
import mote.disk.AtomicFile;
import mote.editor.baking.Lab;
import mote.editor.studio.Chores;
import mote.film.Subject;
import mote.film.print.Reel;
import mote.format.UnreadableException;
import mote.host.Host;
import mote.project.Project;

/**
 * Fills in tiles from the background, one at a time: first the pictures, then the words, and last what must be filmed.
 */
final class Curator {
    private final Host host;
    private final Shelf shelf;
    private final Chores.Latest lane;
    private final Lab lab;
    private final Queue<Runnable> jobs = new ArrayDeque<>();

    private record Picture(Image frames, float rate) {
        static Picture of(byte[] reel) {
            return new Picture(new Image(new ByteArrayInputStream(reel)), Reel.rateOf(reel));
        }
    }

    Curator(Chores chores, Shelf shelf) {
        this.shelf = shelf;
        host = shelf.host();
        lane = chores.latest("mote-gallery");
        lab = new Lab(chores);
    }

    /** Drops what was being done, lists the designer's presets, and fills in all the tiles that there are then. */
    void start(Function<List<Preset.Own>, List<Tile>> hang, Consumer<Exception> unlisted) {
        stop();
        Consumer<List<Preset.Own>> fill = own -> {
            List<Tile> tiles = hang.apply(own);
            tiles.forEach(tile -> jobs.add(() -> fetchPicture(tile)));
            tiles.forEach(tile -> jobs.add(() -> fetchWords(tile)));
            next();
        };
        lane.ask(shelf::presets, fill, failure -> {
            unlisted.accept(failure);
            fill.accept(List.of());
        });
    }

    void stop() {
        jobs.clear();
        lane.drop();
        lab.cancel();
    }

    private void next() {
        Optional.ofNullable(jobs.poll()).ifPresent(Runnable::run);
    }

    private void fetchPicture(Tile tile) {
        lane.ask(
                () -> tile.preset()
                        .reel()
                        .map(Picture::of)
                        .filter(picture -> !picture.frames().isError()),
                found -> {
                    if (found.isPresent()) {
                        tile.load(found.get().frames(), found.get().rate());
                    } else if (tile.preset() instanceof Preset.Own own) {
                        tile.excuse("Filming…");
                        jobs.add(() -> film(tile, own));
                    }
                    next();
                },
                failure -> giveUp(tile, Chores.explain(failure)));
    }

    private void fetchWords(Tile tile) {
        lane.ask(
                () -> tile.preset().read(host, shelf.folder()).description(),
                words -> {
                    tile.description().set(words);
                    next();
                },
                failure -> giveUp(tile, String.valueOf(failure.getMessage())));
    }

    private void film(Tile tile, Preset.Own preset) {
        lab.start(
                (renderer, crew, progress) -> {
                    Project project = readOrFail(preset);
                    Subject subject = Subject.of(project, host.newAssetLoader().load(project, shelf.folder()));
                    byte[] reel = Reel.film(subject, true, renderer, crew, progress);
                    AtomicFile.write(preset.reelFile(), reel);
                    return Picture.of(reel);
                },
                picture -> {
                    tile.load(picture.frames(), picture.rate());
                    next();
                },
                reason -> giveUp(tile, reason));
    }

    private Project readOrFail(Preset.Own preset) throws IOException {
        try {
            return preset.read(host, shelf.folder());
        } catch (UnreadableException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void giveUp(Tile tile, String reason) {
        tile.excuse("No picture");
        if (tile.description().get().isEmpty()) {
            tile.description().set(reason);
        }
        next();
    }
}
