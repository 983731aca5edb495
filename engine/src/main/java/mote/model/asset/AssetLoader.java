package mote.model.asset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import mote.model.project.Asset;
import mote.model.project.FileRef;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * Finds and decodes a project's files. Loading again is cheap: a file is decoded anew only when its size or date has
 * changed. Use each loader from one thread at a time.
 */
public final class AssetLoader {
    /**
     * The memory budget in bytes for a project's images, and separately for its models and its sounds. A small file can
     * decode to hundreds of megabytes.
     */
    public static final long CAPACITY = Runtime.getRuntime().maxMemory() / 4;

    static final String NOT_BUILT_IN = "nothing of that name is built in";

    private final Function<String, Optional<RgbaImage>> builtInImages;
    private final Function<String, Optional<TriangleMesh>> builtInModels;
    private final NetworkShares shares;
    private final AssetCache<RgbaImage> images;
    private final AssetCache<TriangleMesh> models;
    private final @Nullable AssetCache<Sound> sounds;

    /** Creates a loader for a game, which reads plain meshes and has no built-in assets. */
    public AssetLoader(ImageDecoder imageDecoder) {
        this(imageDecoder, path -> Optional.empty(), path -> Optional.empty());
    }

    /** The functions look up built-in assets by name, without the prefix. */
    public AssetLoader(
            ImageDecoder imageDecoder,
            Function<String, Optional<RgbaImage>> builtInImages,
            Function<String, Optional<TriangleMesh>> builtInModels) {
        this(
                imageDecoder,
                (bytes, file, warnings) -> ObjDecoder.decode(bytes),
                null,
                builtInImages,
                builtInModels,
                new NetworkShares());
    }

    /** Creates a loader for the tools, which read more formats, and sounds. */
    public AssetLoader(
            ImageDecoder imageDecoder,
            AssetDecoder<TriangleMesh> modelDecoder,
            @Nullable AssetDecoder<Sound> soundDecoder,
            Function<String, Optional<RgbaImage>> builtInImages,
            Function<String, Optional<TriangleMesh>> builtInModels,
            NetworkShares shares) {
        this.builtInImages = builtInImages;
        this.builtInModels = builtInModels;
        this.shares = shares;
        images = new AssetCache<>(imageDecoder, RgbaImage::byteCount, AssetFileReader.MAX_IMAGE_BYTES, CAPACITY);
        models = new AssetCache<>(modelDecoder, TriangleMesh::byteCount, AssetFileReader.MAX_MODEL_BYTES, CAPACITY);
        sounds = soundDecoder == null
                ? null
                : new AssetCache<>(soundDecoder, Sound::byteCount, AssetFileReader.MAX_SOUND_BYTES, CAPACITY);
    }

    /**
     * Loads a project's files, with paths relative to a folder. A file that cannot be read does not affect the others.
     */
    public LoadedAssets load(Project project, Path folder) {
        AssetPathResolver paths = new AssetPathResolver(folder, shares);
        return new LoadedAssets(
                load(project.assets().images(), paths, builtInImages, images),
                load(project.assets().models(), paths, builtInModels, models),
                sounds == null ? Map.of() : load(project.assets().sounds(), paths, name -> Optional.empty(), sounds));
    }

    /** Reads one image, whatever the budget. */
    public RgbaImage readImage(Path file) throws IOException {
        return images.decodeOnce(file);
    }

    /** Reads one model, whatever the budget. */
    public TriangleMesh readModel(Path file) throws IOException {
        return models.decodeOnce(file);
    }

    private static <T> Map<String, LoadResult<T>> load(
            List<Asset<FileRef>> files,
            AssetPathResolver paths,
            Function<String, Optional<T>> builtIn,
            AssetCache<T> cache) {
        Map<String, LoadResult<T>> loaded = new HashMap<>();
        for (Asset<FileRef> file : files) {
            loaded.computeIfAbsent(
                    file.value().path(),
                    path -> path.startsWith(FileRef.BUILT_IN)
                            ? builtIn(path, builtIn)
                            : fromDisk(paths.find(path), cache));
        }
        cache.evictUnused();
        return loaded;
    }

    private static <T> LoadResult<T> builtIn(String path, Function<String, Optional<T>> byName) {
        T content = byName.apply(path.substring(FileRef.BUILT_IN.length())).orElse(null);
        return new LoadResult<>(content, null, content == null ? NOT_BUILT_IN : "");
    }

    private static <T> LoadResult<T> fromDisk(AssetPathResolver.Match match, AssetCache<T> cache) {
        return match.file() == null
                ? new LoadResult<>(null, null, match.note())
                : cache.load(match.file()).withWarning(match.note());
    }
}
