package mote.interop.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import mote.base.file.FileErrors;
import mote.base.json.JsonWriter;
import mote.interop.image.PngWriter;
import mote.model.asset.AssetLoader;
import mote.model.asset.LoadResult;
import mote.model.asset.ObjDecoder;
import mote.model.asset.RgbaImage;
import mote.model.asset.Sound;
import mote.model.format.ProjectFormat;
import mote.model.project.Asset;
import mote.model.project.AssetGraph;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.FileRef;
import mote.model.project.Project;

/** Makes the bytes of an export's files. Converting its assets also leaves behind whatever metadata they had. */
public final class ExportConverter {
    private final PreparedExport export;
    private final AssetLoader loader;

    /** Where the images, models and sounds go. */
    public interface AssetStore {
        /** Returns the path by which the JSON is to name a file. */
        String add(String stem, String extension, byte[] bytes) throws IOException;
    }

    /** The loader reads the files that there was no room to keep in memory. */
    public ExportConverter(PreparedExport export, AssetLoader loader) {
        this.export = export;
        this.loader = loader;
    }

    /** Stores the assets, and returns the JSON. */
    public byte[] convert(AssetStore store) throws IOException {
        Map<String, Map<String, String>> paths = Map.of(
                AssetLibrary.IMAGES,
                addImages(store),
                AssetLibrary.MODELS,
                addModels(store),
                AssetLibrary.SOUNDS,
                addSounds(store));
        Project moved = PathRewriter.apply(
                export.project(),
                (list, path) -> Objects.requireNonNull(
                        paths.getOrDefault(list, Map.of()).get(path)));
        return new ProjectFormat(export.schema())
                .writeFor(export.runtime(), moved)
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Returns a map from each path in the project to its path in the export. */
    private Map<String, String> addImages(AssetStore store) throws IOException {
        Set<FileRef> upsideDown = upsideDownImages();
        Map<String, String> paths = new HashMap<>();
        for (FileRef image : distinct(export.project().assets().images())) {
            RgbaImage pixels = content(image, export.assets().image(image), loader::readImage);
            // Confetti flips any file whose name does not end in a lower-case ".png".
            String extension = upsideDown.contains(image) ? "PNG" : "png";
            paths.put(image.path(), store.add(image.stem(), extension, PngWriter.encode(pixels)));
        }
        return paths;
    }

    private Map<String, String> addModels(AssetStore store) throws IOException {
        Map<String, String> paths = new HashMap<>();
        for (FileRef model : distinct(export.project().assets().models())) {
            byte[] obj = ObjWriter.encode(content(model, export.assets().model(model), loader::readModel));
            try {
                ObjDecoder.checkSize(obj);
            } catch (IOException e) {
                throw unusable(model, "a game would refuse it, because as a plain mesh " + e.getMessage());
            }
            paths.put(model.path(), store.add(model.stem(), "obj", obj));
        }
        return paths;
    }

    private Map<String, String> addSounds(AssetStore store) throws IOException {
        Map<String, String> paths = new HashMap<>();
        for (FileRef reference : distinct(export.project().assets().sounds())) {
            LoadResult<Sound> loaded = export.assets().sound(reference);
            if (loaded.content() == null) {
                throw unusable(reference, loaded.failure());
            }
            paths.put(
                    reference.path(),
                    store.add(reference.stem(), "wav", loaded.content().wav()));
        }
        return paths;
    }

    /** The images that a {@code confetti} emitter shows upside down, and must go on showing so. */
    private Set<FileRef> upsideDownImages() {
        AssetLibrary library = export.project().assets();
        List<AssetId> emitters = DialectSelector.confettiEmitters(library.particleEmitterDescriptors()).stream()
                .map(emitter -> new AssetId(AssetLibrary.EMITTERS, emitter.id()))
                .toList();
        Set<AssetId> shown = new AssetGraph(export.schema().root(export.project()))
                .reachableFrom(emitters, asset -> !asset.list().equals(AssetLibrary.EMITTERS));
        return library.images().stream()
                .filter(image -> shown.contains(new AssetId(AssetLibrary.IMAGES, image.id())))
                .map(Asset::value)
                .filter(image -> !image.isUprightInConfetti())
                .collect(Collectors.toSet());
    }

    private interface FileReader<T> {
        T read(Path file) throws IOException;
    }

    private static <T> T content(FileRef reference, LoadResult<T> loaded, FileReader<T> reader) throws IOException {
        if (loaded.content() != null) {
            return loaded.content();
        } else if (!loaded.overBudget() || loaded.file() == null) {
            throw unusable(reference, loaded.failure());
        }
        try {
            return reader.read(loaded.file());
        } catch (IOException e) {
            throw unusable(reference, FileErrors.explain(e));
        }
    }

    private static IOException unusable(FileRef reference, String reason) {
        return new IOException("it needs " + JsonWriter.quote(reference.path()) + ", but " + reason);
    }

    private static List<FileRef> distinct(List<Asset<FileRef>> files) {
        return files.stream().map(Asset::value).distinct().toList();
    }
}
