package mote.api.internal;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.base.cache.TableCache;
import mote.base.file.FileVersion;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.kernel.schema.Schema;
import mote.model.asset.AssetLoader;
import mote.model.asset.AssetPathResolver;
import mote.model.asset.ImageDecoder;
import mote.model.asset.LoadedAssets;
import mote.model.asset.NetworkShares;
import mote.model.format.Diagnostic;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.Parameter;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledProject;
import mote.validation.Validator;
import org.jspecify.annotations.Nullable;

/**
 * A project that has been loaded and validated.
 *
 * @param fileVersions the versions of the files on disk that it came from, the project's first
 */
public record EffectLibraryImpl(
        Schema schema, Project project, LoadedAssets assets, List<String> warnings, List<FileVersion> fileVersions)
        implements EffectLibrary {
    /** The engine has no image decoder of its own, and finds the renderer's if that is there. */
    private static final ImageDecoder NO_IMAGES = _ -> {
        throw new IOException("the engine alone decodes no images");
    };

    public static ModuleCatalog installedCatalog() {
        return ModuleCatalog.load(Thread.currentThread().getContextClassLoader());
    }

    public static EffectLibraryImpl read(@Nullable URL resource) throws LoadException {
        if (resource == null) {
            throw new LoadException("error: the resource is null; check its name, and that it is on the class path");
        }
        try {
            String address = resource.toURI().toString();
            if (!address.matches("(file|jrt|jar:file):.*")) {
                throw new LoadException(
                        resource + ": error: only a local file or a resource of the class path can be loaded");
            }
            if (!(resource.openConnection() instanceof JarURLConnection entry)) {
                return read(Path.of(resource.toURI()));
            }
            try (FileSystem jar =
                    FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                return read(jar.getPath("/" + entry.getEntryName())).withFileVersions(List.of());
            }
        } catch (IOException | URISyntaxException | IllegalArgumentException e) {
            throw new LoadException(resource + ": error: cannot read it: " + e.getMessage());
        }
    }

    public static EffectLibraryImpl read(Path file) throws LoadException {
        // Taken before reading, so that a change made during the read is noticed next time.
        FileVersion projectVersion = FileVersion.of(file);
        ModuleCatalog catalog = installedCatalog();
        try {
            ParsedProject source = new ProjectFormat(catalog.schema()).read(file);
            EffectLibraryImpl library = of(catalog, source, AssetPathResolver.folderOf(file, source.project()));
            return library.withFileVersions(Stream.concat(
                            Stream.of(projectVersion),
                            library.assets.files().stream().map(FileVersion::of))
                    .toList());
        } catch (UnreadableProjectException e) {
            throw new LoadException(e.diagnostic().toString());
        }
    }

    public static EffectLibraryImpl of(ModuleCatalog catalog, ParsedProject source, Path folder) throws LoadException {
        Optional<ImageDecoder> imageDecoder =
                ServiceLoader.load(ImageDecoder.class).findFirst();
        LoadedAssets assets = new AssetLoader(imageDecoder.orElse(NO_IMAGES)).load(source.project(), folder);
        List<Problem> problems = new ArrayList<>(source.problems());
        if (!source.isDamaged()) {
            new Validator(catalog.schema())
                    .check(source.project(), assets).stream()
                            .filter(problem -> imageDecoder.isPresent()
                                    || !problem.address().startsWith(AssetLibrary.addressOf(AssetLibrary.IMAGES)))
                            .forEach(problems::add);
        }
        List<Diagnostic> diagnostics = source.diagnose(problems, TargetRuntime.MOTE);
        if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
            throw new LoadException(diagnostics.stream()
                    .filter(Diagnostic::isError)
                    .map(Diagnostic::toString)
                    .collect(Collectors.joining("\n")));
        }
        List<String> warnings = Stream.concat(
                        catalog.failures().stream(), diagnostics.stream().map(Diagnostic::toString))
                .toList();
        return new EffectLibraryImpl(catalog.schema(), source.project(), assets, warnings, List.of());
    }

    String nameOf(CompiledEmitter emitter) {
        return Asset.find(project.assets().particleEmitterDescriptors(), emitter.id())
                .orElseThrow()
                .nameOrId();
    }

    @Override
    public Map<String, List<Float>> parameters() {
        Map<String, List<Float>> defaults = new LinkedHashMap<>();
        for (Parameter parameter : project.parameters()) {
            float[] components = parameter.components();
            defaults.putIfAbsent(
                    parameter.name(),
                    IntStream.range(0, components.length)
                            .mapToObj(component -> components[component])
                            .toList());
        }
        new CompiledProject(project, assets, new TableCache())
                .parameters()
                .forEach(provider -> defaults.putIfAbsent(provider, List.of(0f, 0f, 0f)));
        return Collections.unmodifiableMap(defaults);
    }

    @Override
    public Optional<EffectLibrary> reloadIfChanged() throws EffectException {
        return fileVersions.stream().allMatch(FileVersion::isCurrent) && !missingFileHasAppeared()
                ? Optional.empty()
                : Optional.of(EffectLibrary.load(fileVersions.getFirst().file()));
    }

    @Override
    public List<String> effects() {
        return Asset.byId(project.assets().particleEffectDescriptors()).values().stream()
                .map(Asset::nameOrId)
                .toList();
    }

    @Override
    public ParticleSystem newSystem() {
        return newSystem(1);
    }

    @Override
    public ParticleSystem newSystem(int threads) {
        return new ParticleSystemImpl(this, (int) ArgumentChecks.aboveZero(threads, "the number of threads"));
    }

    @Override
    public String toJson() {
        return new ProjectFormat(schema).write(project);
    }

    private boolean missingFileHasAppeared() {
        List<String> missing = assets.missing();
        if (missing.isEmpty() || fileVersions.isEmpty()) {
            return false;
        }
        AssetPathResolver paths = new AssetPathResolver(
                AssetPathResolver.folderOf(fileVersions.getFirst().file(), project), new NetworkShares());
        return missing.stream()
                .anyMatch(path ->
                        !path.startsWith(FileRef.BUILT_IN) && paths.find(path).file() != null);
    }

    private EffectLibraryImpl withFileVersions(List<FileVersion> files) {
        return new EffectLibraryImpl(schema, project, assets, warnings, files);
    }
}
