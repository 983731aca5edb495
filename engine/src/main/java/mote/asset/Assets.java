package mote.asset;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mote.project.Asset;
import mote.project.FileRef;
import mote.project.Project;

/** A project's images and models, each under its path as the project spells it. */
public record Assets(Map<String, Loaded<Pixels>> images, Map<String, Loaded<Triangles>> models) {
    public static final Assets NONE = new Assets(Map.of(), Map.of());

    public Assets {
        images = Map.copyOf(images);
        models = Map.copyOf(models);
    }

    public Loaded<Pixels> image(FileRef reference) {
        return images.getOrDefault(reference.path(), notLoaded());
    }

    public Loaded<Triangles> model(FileRef reference) {
        return models.getOrDefault(reference.path(), notLoaded());
    }

    /** Empty if the id is undefined or its file could not be read. */
    public Optional<Pixels> image(Project project, int id) {
        return Asset.find(project.assets().images(), id)
                .map(asset -> image(asset.value()).content());
    }

    /** Empty if the id is undefined or its file could not be read. */
    public Optional<Triangles> model(Project project, int id) {
        return Asset.find(project.assets().models(), id)
                .map(asset -> model(asset.value()).content());
    }

    /** The paths that lead to no file, images first, in alphabetical order. */
    public List<String> missing() {
        return Stream.<Map<String, ? extends Loaded<?>>>of(images, models)
                .flatMap(files -> files.entrySet().stream()
                        .filter(entry -> entry.getValue().file() == null
                                && entry.getValue().content() == null)
                        .map(Map.Entry::getKey)
                        .sorted())
                .toList();
    }

    /** The files that were found or asked for, whether or not they could be read. */
    public List<Path> files() {
        return Stream.<Loaded<?>>concat(images.values().stream(), models.values().stream())
                .flatMap(loaded -> loaded.files().stream())
                .toList();
    }

    private static <T> Loaded<T> notLoaded() {
        return new Loaded<>(null, null, "it has not been loaded");
    }
}
