package mote.asset;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import mote.project.Asset;
import mote.project.FileRef;
import mote.project.Project;

/**
 * Finds and decodes a project's files. Loading again is cheap: a file is decoded anew only when its size or date has
 * changed. Use each loader from one thread at a time.
 */
public final class AssetLoader {

    private static final int MAXIMUM_IMAGE_BYTES = 256 << 20;
    private static final int MAXIMUM_MODEL_BYTES = 64 << 20;

    /** For the images of a project, and again for its models. A small file can decode to hundreds of megabytes. */
    private static final long CAPACITY = Runtime.getRuntime().maxMemory() / 4;

    private final Function<String, Optional<Pixels>> builtInImages;
    private final Function<String, Optional<Triangles>> builtInModels;
    private final Shelf<Pixels> images;
    private final Shelf<Triangles> models = new Shelf<>(
            ObjModels::decode,
            _ -> 0,
            model -> (long) Float.BYTES * model.array().length,
            MAXIMUM_MODEL_BYTES,
            CAPACITY);

    /** For a host that has nothing built in. */
    public AssetLoader(ImageCodec codec) {
        this(codec, _ -> Optional.empty(), _ -> Optional.empty());
    }

    /** The functions give what is built in under a name, which comes without its prefix. */
    public AssetLoader(
            ImageCodec codec,
            Function<String, Optional<Pixels>> builtInImages,
            Function<String, Optional<Triangles>> builtInModels) {
        this.builtInImages = builtInImages;
        this.builtInModels = builtInModels;
        images = new Shelf<>(
                codec::decode, codec::decodedSize, image -> image.bytes().capacity(), MAXIMUM_IMAGE_BYTES, CAPACITY);
    }

    /** The folder is the one that holds the project's file. A file that cannot be read fails nothing but itself. */
    public Assets load(Project project, Path folder) {
        Map<String, Loaded<Pixels>> loadedImages = new HashMap<>();
        for (Asset<FileRef> image : project.assets().images()) {
            loadedImages.computeIfAbsent(
                    image.value().path(),
                    path -> path.startsWith(FileRef.BUILT_IN)
                            ? builtIn(path, builtInImages)
                            : fromDisk(path, folder, images));
        }
        Map<String, Loaded<Triangles>> loadedModels = new HashMap<>();
        for (Asset<FileRef> model : project.assets().models()) {
            loadedModels.computeIfAbsent(
                    model.value().path(),
                    path -> path.startsWith(FileRef.BUILT_IN)
                            ? builtIn(path, builtInModels)
                            : fromDisk(path, folder, models));
        }
        images.forgetUnused();
        models.forgetUnused();
        return new Assets(loadedImages, loadedModels);
    }

    /**
     * Looks in a folder and then in each above it, because Confetti's paths start at the game's working directory,
     * which is usually a parent of the effect's. A backslash counts as a slash.
     */
    public static Optional<Path> find(String path, Path folder) {
        return Stream.iterate(folder.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .flatMap(base -> fileAt(path, base).stream())
                .findFirst();
    }

    /** Looks from one folder alone. */
    public static Optional<Path> fileAt(String path, Path folder) {
        String portable = path.replace('\\', '/');
        // On Windows this would be a network share, and opening an effect must touch no network.
        if (portable.startsWith("//")) {
            return Optional.empty();
        }
        try {
            return Optional.of(folder.resolve(portable).normalize()).filter(Files::isRegularFile);
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    private static <T> Loaded<T> builtIn(String path, Function<String, Optional<T>> byName) {
        T content = byName.apply(path.substring(FileRef.BUILT_IN.length())).orElse(null);
        return new Loaded<>(content, null, content == null ? "nothing of that name is built in" : "");
    }

    private static <T> Loaded<T> fromDisk(String path, Path folder, Shelf<T> shelf) {
        return find(path, folder).map(shelf::load).orElseGet(() -> new Loaded<>(null, null, whyNotFound(path)));
    }

    private static String whyNotFound(String path) {
        try {
            var _ = Path.of(path.replace('\\', '/'));
            return "it is not beside the effect or in a folder above it";
        } catch (InvalidPathException _) {
            return "its name has characters that this system, or its locale, does not allow";
        }
    }
}
