package mote.app;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.file.AtomicFile;
import mote.base.file.FileErrors;
import mote.base.file.SymbolicLinks;
import mote.base.problem.Severity;
import mote.interop.export.PathRelocator;
import mote.interop.image.ImageIoDecoder;
import mote.interop.importer.ImportedEffect;
import mote.interop.importer.source.SourceFiles;
import mote.interop.model.Mannequin;
import mote.interop.model.ModelImporter;
import mote.interop.sound.WavDecoder;
import mote.kernel.schema.Schema;
import mote.model.asset.AssetLoader;
import mote.model.asset.ImageDecoder;
import mote.model.asset.LoadedAssets;
import mote.model.asset.NetworkShares;
import mote.model.format.Diagnostic;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.FileRef;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.preset.Presets;
import mote.preset.model.BuiltInModels;
import mote.preset.texture.BuiltInTextures;

/**
 * The services of one running program.
 *
 * @param failures why plug-ins were left out, one sentence each
 */
public record AppServices(Schema schema, ImageDecoder codec, NetworkShares shares, List<String> failures) {
    /** Lists plug-in jars, and folders of them, as a class path would. */
    public static final String PLUGINS_VARIABLE = "MOTE_PLUGINS";

    /** With the plug-ins on the class path and those that {@link #PLUGINS_VARIABLE} names. */
    public static AppServices load() {
        return load(Objects.requireNonNullElse(System.getenv(PLUGINS_VARIABLE), ""));
    }

    public static AppServices load(String pluginPath) {
        List<String> failures = new ArrayList<>();
        List<URL> jars = new ArrayList<>();
        for (String entry : pluginPath.split(File.pathSeparator, -1)) {
            try {
                jars.addAll(entry.isBlank() ? List.of() : jarsAt(Path.of(entry)));
            } catch (IOException e) {
                failures.add("cannot read the plug-ins at " + entry + ": " + FileErrors.explain(e));
            }
        }
        ModuleCatalog catalog =
                ModuleCatalog.load(new URLClassLoader(jars.toArray(URL[]::new), AppServices.class.getClassLoader()));
        failures.addAll(catalog.failures());
        return new AppServices(catalog.schema(), new ImageIoDecoder(), new NetworkShares(), List.copyOf(failures));
    }

    /** From the jar's manifest. */
    public static String version() {
        return Objects.requireNonNullElse(AppServices.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    public ProjectFormat format() {
        return new ProjectFormat(schema);
    }

    public AssetLoader newAssetLoader() {
        return new AssetLoader(
                codec,
                new ModelImporter(codec),
                new WavDecoder(),
                BuiltInTextures::named,
                name -> name.equals(Mannequin.NAME) ? Optional.of(Mannequin.model()) : BuiltInModels.named(name),
                shares);
    }

    /** A project whose paths start in one folder, with paths that find the same files from another. */
    public Project relocated(Project project, Path from, Path to) {
        return from.equals(to) ? project : PathRelocator.to(project, from, to, shares);
    }

    /**
     * Saves a project whose paths start in a folder. Files on a network share other than the project's own are copied
     * beside it, since opening it will not contact that share.
     */
    public void save(Project project, Path from, Path file) throws IOException {
        Path target = SymbolicLinks.follow(file);
        Path folder = target.resolveSibling("");
        Project moved = relocated(project, from, folder);
        if (moved.assets().files().stream().map(FileRef::path).anyMatch(NetworkShares::isOnShare)) {
            Path copies = folder.resolve(new FileRef(target.toString()).stem() + "-files");
            LoadedAssets assets = newAssetLoader().load(moved, folder);
            moved = PathRelocator.relinked(
                    moved, AssetFileCopier.into(copies, assets, NetworkShares::isOnShare), folder);
        }
        AtomicFile.write(file, format().write(moved));
    }

    /** Imports an effect of another tool, and writes nothing. Messages call the file as it is given. */
    public ImportedEffect importEffect(Path file) throws UnreadableProjectException {
        return ImportedEffect.read(file.toString(), new SourceFiles(file, codec, newAssetLoader(), shares));
    }

    /** Reads one of the built-in effects. */
    public ParsedProject preset(String name) throws UnreadableProjectException {
        byte[] file = Presets.named(name)
                .orElseThrow(() -> new UnreadableProjectException(new Diagnostic(
                        Presets.PREFIX + name,
                        null,
                        Severity.ERROR,
                        "there is no such preset; there are " + String.join(", ", Presets.names()))));
        return format().read(Presets.PREFIX + name, file);
    }

    private static List<URL> jarsAt(Path place) throws IOException {
        List<URL> jars = new ArrayList<>();
        try (Stream<Path> files = Files.isRegularFile(place) ? Stream.of(place) : Files.list(place)) {
            for (Path file : files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList()) {
                jars.add(file.toUri().toURL());
            }
        }
        return jars;
    }
}
