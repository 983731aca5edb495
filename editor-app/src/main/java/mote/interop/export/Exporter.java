package mote.interop.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.file.FileErrors;
import mote.base.file.FileTransaction;
import mote.base.file.InputFiles;
import mote.base.file.SymbolicLinks;
import mote.base.json.JsonWriter;
import mote.interop.image.PngWriter;
import mote.model.asset.AssetLoader;
import mote.model.asset.LoadResult;
import mote.model.asset.ObjDecoder;
import mote.model.asset.RgbaImage;
import mote.model.format.ProjectFormat;
import mote.model.project.Asset;
import mote.model.project.AssetGraph;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.FileRef;
import mote.model.project.Project;

/**
 * Writes one export. Its assets are converted, which also leaves behind whatever metadata they had. They never replace
 * a file, so the earlier export stays whole until the JSON takes its place.
 */
public final class Exporter {
    private final PreparedExport export;
    private final AssetLoader loader;
    private final InputFiles inputs;

    /** The loader reads the files that there was no room to keep in memory. */
    public Exporter(PreparedExport export, AssetLoader loader, InputFiles inputs) {
        this.export = export;
        this.loader = loader;
        this.inputs = inputs;
    }

    /**
     * Exports everything or nothing, and returns the export's files, the JSON last. It does not check that the effect
     * plays well; {@link PreparedExport#problems} does.
     *
     * @param assetPrefix put before each path, for a game whose working directory is not the JSON's folder
     */
    public List<Path> export(Path out, String assetPrefix) throws IOException {
        ProjectFormat format = new ProjectFormat(export.schema());
        Project project = export.project();
        Path json = Files.isSymbolicLink(out) ? SymbolicLinks.follow(out) : out;
        ExportAssetFolder folder = new ExportAssetFolder(json);
        inputs.requireNotAmong(out);
        new ExportOverwriteCheck(format, export, folder).requireAt(out);
        try (FileTransaction transaction = new FileTransaction()) {
            Map<String, String> images = addImages(folder, transaction);
            Map<String, String> models = addModels(folder, transaction);
            String prefix = assetPrefix.isEmpty() || assetPrefix.endsWith("/") ? assetPrefix : assetPrefix + "/";
            Project moved =
                    PathRewriter.apply(project, path -> prefix + images.get(path), path -> prefix + models.get(path));
            transaction.write(out, format.writeFor(export.runtime(), moved).getBytes(StandardCharsets.UTF_8));
            transaction.commit();
        }
        folder.removeStale(inputs);
        return Stream.concat(folder.files().stream(), Stream.of(out)).toList();
    }

    /** Returns a map from each path in the project to its path in the export. */
    private Map<String, String> addImages(ExportAssetFolder folder, FileTransaction transaction) throws IOException {
        Set<FileRef> upsideDown = upsideDownImages();
        Map<String, String> paths = new HashMap<>();
        for (FileRef image : distinct(export.project().assets().images())) {
            RgbaImage pixels = content(image, export.assets().image(image), loader::readImage);
            // Confetti flips any file whose name does not end in a lower-case ".png".
            String extension = upsideDown.contains(image) ? "PNG" : "png";
            paths.put(image.path(), folder.add(image.stem(), extension, PngWriter.encode(pixels), transaction));
        }
        return paths;
    }

    private Map<String, String> addModels(ExportAssetFolder folder, FileTransaction transaction) throws IOException {
        Map<String, String> paths = new HashMap<>();
        for (FileRef model : distinct(export.project().assets().models())) {
            byte[] obj = ObjWriter.encode(content(model, export.assets().model(model), loader::readModel));
            try {
                ObjDecoder.checkSize(obj);
            } catch (IOException e) {
                throw unusable(model, "a game would refuse it, because as a plain mesh " + e.getMessage());
            }
            paths.put(model.path(), folder.add(model.stem(), "obj", obj, transaction));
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
