package mote.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import mote.disk.FileErrors;
import mote.project.Asset;
import mote.project.FileRef;
import mote.project.Project;

/**
 * Finds and decodes a project's files. Loading again is cheap: a file is decoded anew only when its size or date has
 * changed. Use each loader from one thread at a time.
 */
public final class AssetLoader {

    private static final long MAXIMUM_BYTES = 256 << 20;

    private final Function<String, Optional<Pixels>> builtInImages;
    private final Function<String, Optional<Triangles>> builtInModels;
    private final Shelf<Pixels> images;
    private final Shelf<Triangles> models = new Shelf<>(ObjModels::decode);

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
        images = new Shelf<>(codec::decode);
    }

    /** The folder is the one that holds the project's file. A file that cannot be read fails nothing but itself. */
    public Assets load(Project project, Path folder) {
        Map<String, Loaded<Pixels>> loadedImages = new HashMap<>();
        for (Asset<FileRef> image : project.assets().images()) {
            loadedImages.computeIfAbsent(
                    image.value().path(),
                    path -> path.startsWith(FileRef.BUILT_IN)
                            ? builtIn(path, builtInImages)
                            : images.load(path, folder));
        }
        Map<String, Loaded<Triangles>> loadedModels = new HashMap<>();
        for (Asset<FileRef> model : project.assets().models()) {
            loadedModels.computeIfAbsent(
                    model.value().path(),
                    path -> path.startsWith(FileRef.BUILT_IN)
                            ? builtIn(path, builtInModels)
                            : models.load(path, folder));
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

    private interface FileDecoder<T> {
        T decode(byte[] file) throws IOException;
    }

    private record Version(Path file, long size, FileTime modified) {}

    /** The decoded files of one kind that the last load used. */
    private static final class Shelf<T> {
        private final FileDecoder<T> decoder;
        private final Map<Version, Loaded<T>> decoded = new HashMap<>();
        private final Set<Version> used = new HashSet<>();

        Shelf(FileDecoder<T> decoder) {
            this.decoder = decoder;
        }

        Loaded<T> load(String path, Path folder) {
            Path file = find(path, folder).orElse(null);
            if (file == null) {
                return new Loaded<>(null, null, "it is not beside the effect or in a folder above it");
            }
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                Version version = new Version(file, attributes.size(), attributes.lastModifiedTime());
                used.add(version);
                return decoded.computeIfAbsent(version, this::decode);
            } catch (IOException e) {
                return new Loaded<>(null, file, FileErrors.explain(e));
            }
        }

        void forgetUnused() {
            decoded.keySet().retainAll(used);
            used.clear();
        }

        private Loaded<T> decode(Version version) {
            if (version.size() > MAXIMUM_BYTES) {
                return new Loaded<>(null, version.file(), "it is larger than " + (MAXIMUM_BYTES >> 20) + " MB");
            }
            try {
                return new Loaded<>(decoder.decode(Files.readAllBytes(version.file())), version.file(), "");
            } catch (IOException e) {
                return new Loaded<>(null, version.file(), FileErrors.explain(e));
            }
        }
    }
}
