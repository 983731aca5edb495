package mote.asset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import mote.project.Asset;
import mote.project.FileRef;
import mote.project.Project;

/**
 * Finds and decodes a project's files. Loading again is cheap: a file is decoded anew only when its size or date has
 * changed. Use each loader from one thread at a time.
 */
public final class AssetLoader {
    /** For the images of a project, and again for its models. A small file can decode to hundreds of megabytes. */
    public static final long CAPACITY = Runtime.getRuntime().maxMemory() / 4;

    private final Function<String, Optional<Pixels>> builtInImages;
    private final Function<String, Optional<Triangles>> builtInModels;
    private final NetworkShares shares;
    private final AssetCache<Pixels> images;
    private final AssetCache<Triangles> models;

    /** For a game, which reads plain meshes and has nothing built in. */
    public AssetLoader(ImageCodec codec) {
        this(codec, _ -> Optional.empty(), _ -> Optional.empty());
    }

    /** The functions give what is built in under a name, which comes without its prefix. */
    public AssetLoader(
            ImageCodec codec,
            Function<String, Optional<Pixels>> builtInImages,
            Function<String, Optional<Triangles>> builtInModels) {
        this(codec, (bytes, _, _) -> ObjModels.decode(bytes), builtInImages, builtInModels, new NetworkShares());
    }

    /** For the tools, which read more formats. */
    public AssetLoader(
            ImageCodec codec,
            AssetDecoder<Triangles> modelDecoder,
            Function<String, Optional<Pixels>> builtInImages,
            Function<String, Optional<Triangles>> builtInModels,
            NetworkShares shares) {
        this.builtInImages = builtInImages;
        this.builtInModels = builtInModels;
        this.shares = shares;
        images = new AssetCache<>(codec, Pixels::byteCount, AssetFiles.MAX_IMAGE_BYTES, CAPACITY);
        models = new AssetCache<>(modelDecoder, Triangles::byteCount, AssetFiles.MAX_MODEL_BYTES, CAPACITY);
    }

    /** The folder is the one in which the project's paths start. A file that cannot be read fails only itself. */
    public Assets load(Project project, Path folder) {
        AssetPaths paths = new AssetPaths(folder, shares);
        return new Assets(
                load(project.assets().images(), paths, builtInImages, images),
                load(project.assets().models(), paths, builtInModels, models));
    }

    /** Reads one image, whatever the budget. */
    public Pixels readImage(Path file) throws IOException {
        return images.decodeOnce(file);
    }

    /** Reads one model, whatever the budget. */
    public Triangles readModel(Path file) throws IOException {
        return models.decodeOnce(file);
    }

    private static <T> Map<String, Loaded<T>> load(
            List<Asset<FileRef>> files, AssetPaths paths, Function<String, Optional<T>> builtIn, AssetCache<T> cache) {
        Map<String, Loaded<T>> loaded = new HashMap<>();
        for (Asset<FileRef> file : files) {
            loaded.computeIfAbsent(
                    file.value().path(),
                    path -> path.startsWith(FileRef.BUILT_IN)
                            ? builtIn(path, builtIn)
                            : fromDisk(paths.find(path), cache));
        }
        cache.forgetUnused();
        return loaded;
    }

    private static <T> Loaded<T> builtIn(String path, Function<String, Optional<T>> byName) {
        T content = byName.apply(path.substring(FileRef.BUILT_IN.length())).orElse(null);
        return new Loaded<>(content, null, content == null ? "nothing of that name is built in" : "");
    }

    private static <T> Loaded<T> fromDisk(AssetPaths.Match match, AssetCache<T> cache) {
        return match.file() == null
                ? new Loaded<>(null, null, match.note())
                : cache.load(match.file()).withWarning(match.note());
    }
}
