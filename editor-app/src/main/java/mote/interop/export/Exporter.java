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
import mote.asset.AssetLoader;
import mote.asset.Loaded;
import mote.asset.ObjModels;
import mote.asset.Pixels;
import mote.disk.FileErrors;
import mote.disk.FileTransaction;
import mote.disk.InputFiles;
import mote.disk.SymbolicLinks;
import mote.export.Repathing;
import mote.export.Shipment;
import mote.format.ProjectFormat;
import mote.image.PngWriter;
import mote.json.JsonWriter;
import mote.project.Asset;
import mote.project.AssetGraph;
import mote.project.AssetId;
import mote.project.Dialect;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;

/**
 * Writes one export. Its assets are converted, which also leaves behind whatever metadata they had. They never replace
 * a file, so the earlier export stays whole until the JSON takes its place.
 */
public final class Exporter {
    private final Shipment shipment;
    private final AssetLoader loader;
    private final InputFiles inputs;

    /** The loader reads the files that there was no room to keep in memory. */
    public Exporter(Shipment shipment, AssetLoader loader, InputFiles inputs) {
        this.shipment = shipment;
        this.loader = loader;
        this.inputs = inputs;
    }

    /**
     * Exports everything or nothing, and returns the export's files, the JSON last. Whether the effect would play well
     * is for {@link Shipment#faults} to say.
     *
     * @param assetPrefix put before each path, for a game whose working directory is not the JSON's folder
     */
    public List<Path> export(Path out, String assetPrefix) throws IOException {
        ProjectFormat format = new ProjectFormat(shipment.schema());
        Project project = shipment.project();
        Path json = Files.isSymbolicLink(out) ? SymbolicLinks.follow(out) : out;
        ExportFolder folder = new ExportFolder(json);
        inputs.requireNotAmong(out);
        new EarlierExport(format, shipment, folder).requireAt(out);
        try (FileTransaction transaction = new FileTransaction()) {
            Map<String, String> images = addImages(folder, transaction);
            Map<String, String> models = addModels(folder, transaction);
            String prefix = assetPrefix.isEmpty() || assetPrefix.endsWith("/") ? assetPrefix : assetPrefix + "/";
            Project moved =
                    Repathing.apply(project, path -> prefix + images.get(path), path -> prefix + models.get(path));
            transaction.write(out, format.writeFor(shipment.player(), moved).getBytes(StandardCharsets.UTF_8));
            transaction.commit();
        }
        folder.removeStale(inputs);
        return Stream.concat(folder.files().stream(), Stream.of(out)).toList();
    }

    /** From each path in the project to its path in the export. */
    private Map<String, String> addImages(ExportFolder folder, FileTransaction transaction) throws IOException {
        Set<FileRef> upsideDown = upsideDownImages();
        Map<String, String> paths = new HashMap<>();
        for (FileRef image : distinct(shipment.project().assets().images())) {
            Pixels pixels = content(image, shipment.assets().image(image), loader::readImage);
            // Confetti turns over any file whose name does not end in a lower-case ".png".
            String extension = upsideDown.contains(image) ? "PNG" : "png";
            paths.put(image.path(), folder.add(image.stem(), extension, PngWriter.encode(pixels), transaction));
        }
        return paths;
    }

    private Map<String, String> addModels(ExportFolder folder, FileTransaction transaction) throws IOException {
        Map<String, String> paths = new HashMap<>();
        for (FileRef model : distinct(shipment.project().assets().models())) {
            byte[] obj = ObjWriter.encode(content(model, shipment.assets().model(model), loader::readModel));
            try {
                ObjModels.checkSize(obj);
            } catch (IOException e) {
                throw unusable(model, "a game would refuse it, because as a plain mesh " + e.getMessage());
            }
            paths.put(model.path(), folder.add(model.stem(), "obj", obj, transaction));
        }
        return paths;
    }

    /** Those that a {@code confetti} emitter shows upside down, and must go on showing so. */
    private Set<FileRef> upsideDownImages() {
        Library library = shipment.project().assets();
        List<AssetId> emitters = library.particleEmitterDescriptors().stream()
                .filter(emitter -> emitter.value().dialect() == Dialect.CONFETTI)
                .map(emitter -> new AssetId(Library.EMITTERS, emitter.id()))
                .toList();
        Set<AssetId> shown = new AssetGraph(shipment.schema().root(shipment.project()))
                .reachableFrom(emitters, asset -> !asset.list().equals(Library.EMITTERS));
        return library.images().stream()
                .filter(image -> shown.contains(new AssetId(Library.IMAGES, image.id())))
                .map(Asset::value)
                .filter(image -> !image.isUprightInConfetti())
                .collect(Collectors.toSet());
    }

    private interface FileReader<T> {
        T read(Path file) throws IOException;
    }

    private static <T> T content(FileRef reference, Loaded<T> loaded, FileReader<T> reader) throws IOException {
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
