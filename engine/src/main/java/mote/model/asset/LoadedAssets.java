package mote.model.asset;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.Project;

/** A project's files, each under its path as the project writes it. Only the tools load sounds. */
public record LoadedAssets(
        Map<String, LoadResult<RgbaImage>> images,
        Map<String, LoadResult<TriangleMesh>> models,
        Map<String, LoadResult<Sound>> sounds) {
    public static final LoadedAssets NONE = new LoadedAssets(Map.of(), Map.of());

    public LoadedAssets {
        images = Map.copyOf(images);
        models = Map.copyOf(models);
        sounds = Map.copyOf(sounds);
    }

    public LoadedAssets(Map<String, LoadResult<RgbaImage>> images, Map<String, LoadResult<TriangleMesh>> models) {
        this(images, models, Map.of());
    }

    public LoadResult<RgbaImage> image(FileRef reference) {
        return images.getOrDefault(reference.path(), notLoaded());
    }

    public LoadResult<TriangleMesh> model(FileRef reference) {
        return models.getOrDefault(reference.path(), notLoaded());
    }

    /** Empty if the id is undefined or its file could not be read. */
    public Optional<RgbaImage> image(Project project, int id) {
        return Asset.find(project.assets().images(), id)
                .map(asset -> image(asset.value()).content());
    }

    /** Empty if the id is undefined or its file could not be read. */
    public Optional<TriangleMesh> model(Project project, int id) {
        return Asset.find(project.assets().models(), id)
                .map(asset -> model(asset.value()).content());
    }

    public LoadResult<Sound> sound(FileRef reference) {
        return sounds.getOrDefault(reference.path(), notLoaded());
    }

    /** Empty if the id is undefined or its file could not be read. */
    public Optional<Sound> sound(Project project, int id) {
        return Asset.find(project.assets().sounds(), id)
                .map(asset -> sound(asset.value()).content());
    }

    /** Looks in the list with a key, which must be one of files. */
    public LoadResult<?> file(String list, FileRef reference) {
        return switch (list) {
            case AssetLibrary.IMAGES -> image(reference);
            case AssetLibrary.MODELS -> model(reference);
            default -> sound(reference);
        };
    }

    /** The paths that lead to no file, images first, in alphabetical order. */
    public List<String> missing() {
        return Stream.<Map<String, ? extends LoadResult<?>>>of(images, models, sounds)
                .flatMap(files -> files.entrySet().stream()
                        .filter(entry -> !entry.getValue().isFound())
                        .map(Map.Entry::getKey)
                        .sorted())
                .toList();
    }

    /** The files that were found or asked for, whether or not they could be read. */
    public List<Path> files() {
        return Stream.<Map<String, ? extends LoadResult<?>>>of(images, models, sounds)
                .flatMap(files -> files.values().stream())
                .flatMap(loaded -> loaded.files().stream())
                .toList();
    }

    private static <T> LoadResult<T> notLoaded() {
        return new LoadResult<>(null, null, "it has not been loaded");
    }
}
